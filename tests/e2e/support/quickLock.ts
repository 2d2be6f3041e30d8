import { expect, type Page } from '@playwright/test';
import { Encrypter } from 'age-encryption';
import { keepCode, PASSPHRASE, PIN, typePassphrase } from './lock';

/** Runs in the page: takes the next job that is sent to wrap a key, and gives the key and a way to answer. */
function catchWrapJob() {
  const { postMessage } = Worker.prototype;
  const job = new Promise<{ worker: Worker; id: string; key: Uint8Array }>((resolve) => {
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] !== 'wrapKey') return postMessage.call(this, message, ...rest);
      Worker.prototype.postMessage = postMessage;
      resolve({ worker: this, id: message.id, key: message.argumentList[0].value });
    };
  });
  return {
    key: async () => [...(await job).key],
    async answer(wrap: number[]) {
      const { worker, id } = await job;
      worker.dispatchEvent(new MessageEvent('message', { data: { id, type: 'RAW', value: Uint8Array.from(wrap) } }));
    },
  };
}

/**
 * Like `makeLock`, for tests of something other than the lock. The test wraps the key under the passphrase, with little
 * work for scrypt. An age file states its own work, so the app opens this one in its usual way, but at once.
 */
export async function makeQuickLock(page: Page): Promise<string> {
  const job = await page.evaluateHandle(catchWrapJob);
  await typePassphrase(page);
  const encrypter = new Encrypter();
  encrypter.setPassphrase(PASSPHRASE);
  encrypter.setScryptWorkFactor(2);
  const wrap = await encrypter.encrypt(Buffer.from(await job.evaluate(({ key }) => key())).toString('hex'));
  await job.evaluate(({ answer }, bytes) => answer(bytes), [...wrap]);

  const code = await keepCode(page);
  await expect(page.getByRole('button', { name: PIN[0], exact: true })).toBeVisible();
  await page.keyboard.type(PIN + PIN);
  return code;
}
