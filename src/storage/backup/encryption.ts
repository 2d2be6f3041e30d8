import { armor, Decrypter, Encrypter } from 'age-encryption';
import { decoderFor, Refusal } from '../refusal';

const ARMOR_START = '-----BEGIN AGE ENCRYPTED FILE-----';
const ARMOR_END = '-----END AGE ENCRYPTED FILE-----';
const BINARY_START = 'age-encryption.org/';

/** An encrypted backup is compressed to about a twentieth, and is opened in one piece. */
const ENCRYPTED_LIMIT = 250_000_000;

/** Keyboards differ in how they write an accent. */
const asTyped = (passphrase: string): string => passphrase.normalize('NFC');

/** In age's text form, which survives a text editor or an email. */
export async function encrypt(contents: Blob, passphrase: string, workFactor = 18): Promise<Blob> {
  const encrypter = new Encrypter();
  encrypter.setPassphrase(asTyped(passphrase));
  encrypter.setScryptWorkFactor(workFactor);
  return new Blob([armor.encode(await encrypter.encrypt(new Uint8Array(await contents.arrayBuffer())))]);
}

function unarmor(bytes: Uint8Array): Uint8Array {
  const text = decoderFor(bytes).decode(bytes);
  if (!text.includes(ARMOR_END)) throw new Refusal('cutShort');
  return armor.decode(
    text
      .trim()
      .split(/\s*[\r\n]\s*/)
      .join('\n'),
  );
}

/** Gives back a file that is not encrypted as it is. */
export async function decrypted(file: Blob, passphrase: string | undefined): Promise<Blob> {
  const head = new Uint8Array(await file.slice(0, 200).arrayBuffer());
  const start = new TextDecoder(decoderFor(head).encoding).decode(head).trimStart();
  const armored = start.startsWith(ARMOR_START);
  if (!armored && !start.startsWith(BINARY_START)) return file;
  if (file.size > ENCRYPTED_LIMIT) throw new Refusal('tooLarge');

  const bytes = new Uint8Array(await file.arrayBuffer());
  const sealed = armored ? unarmor(bytes) : bytes;
  if (passphrase === undefined) throw new Refusal('needsPassphrase');
  const decrypter = new Decrypter();
  decrypter.addPassphrase(asTyped(passphrase));
  try {
    return new Blob([(await decrypter.decrypt(sealed)) as Uint8Array<ArrayBuffer>]);
  } catch (error) {
    throw new Refusal(String(error).includes('no identity matched') ? 'wrongPassphrase' : 'damaged');
  }
}
