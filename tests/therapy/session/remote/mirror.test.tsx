import { expect, test } from 'vitest';
import { startCamera } from '../../../../src/therapy/session/remote/mirror/camera';
import type { Frame } from '../../../../src/therapy/session/remote/mirror/frame';
import { startPainter } from '../../../../src/therapy/session/remote/mirror/painter';

const BLANK = { sheets: [], root: {}, body: [], scrolled: [], sight: { mark: { opened: 0 }, hidden: false } };

function easel() {
  const page = document.implementation.createHTMLDocument();
  const painter = startPainter(page);
  return { page, paint: (parts: object) => painter.paint(JSON.parse(JSON.stringify({ ...BLANK, ...parts })) as Frame) };
}

test('the copy follows the page through changes, and keeps the elements that live on', () => {
  document.body.innerHTML =
    '<main class="a"><p>One</p><button disabled="">Go</button><svg viewBox="0 0 1 1"><use href="#pip"></use></svg></main>';
  const camera = startCamera(() => undefined);
  const { page, paint } = easel();
  paint(camera.picture());
  expect(page.body.innerHTML).toBe(document.body.innerHTML);
  const copied = page.querySelector('button');

  const [words, button] = [document.querySelector('p')!, document.querySelector('button')!];
  words.remove();
  paint(camera.picture());
  words.firstChild!.nodeValue = 'Two';
  button.disabled = false;
  button.style.left = '3px';
  button.after(words);
  paint(camera.picture());
  camera.stop();
  expect(page.body.innerHTML).toBe(document.body.innerHTML);
  expect(page.querySelector('button')).toBe(copied);
});

test('nothing that runs, loads or leads away is drawn, and junk is passed over', () => {
  const { page, paint } = easel();
  const leads = {
    onclick: 'x()',
    ONLOAD: 'x()',
    href: '/away',
    src: '/x',
    style: 'background: url(/x)',
    'a b': '',
    id: 7,
  };
  paint({
    sheets: ['../x.css', 'x.js', 'board-1.css'],
    root: { onload: 'x()', lang: 'es' },
    body: [
      ...['script', 'iframe', 'a', 'img'].map((tag, at) => [at, tag, leads, []]),
      [4, 'svg', {}, [[5, 'image', leads, []]]],
      [4, 'p', {}, []],
      ...[null, 7, [], [6, 'p', {}, 'x']],
      '<b>text</b>',
    ],
  });
  expect(page.body.innerHTML).toBe(`${'<span></span>'.repeat(4)}<svg><desc></desc></svg>&lt;b&gt;text&lt;/b&gt;`);
  expect([...page.querySelectorAll('link')].map((link) => link.getAttribute('href'))).toEqual(['assets/board-1.css']);
  expect(page.documentElement.getAttributeNames()).toEqual(['lang']);
});
