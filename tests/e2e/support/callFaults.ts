/** Runs in the page: the prompt's words that are broken in the middle, and the Answer key's tiles under `least`. */
export function callFaults(least: number): string[] {
  const faults: string[] = [];
  for (const prompt of document.querySelectorAll('[data-call] [data-prompt]')) {
    const texts = document.createTreeWalker(prompt, NodeFilter.SHOW_TEXT);
    while (texts.nextNode())
      for (const { 0: word, index } of texts.currentNode.textContent!.matchAll(/\p{L}+/gu)) {
        const range = document.createRange();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        if (range.getClientRects().length > 1) faults.push(`the word "${word}" is broken`);
      }
  }
  const matrix = document.querySelector<SVGGraphicsElement>('[data-key] [data-tile]')?.getScreenCTM();
  const side = matrix ? Math.round(Math.hypot(matrix.a, matrix.b)) : least;
  return side < least ? [...faults, `the key's tiles are only ${side} px`] : faults;
}
