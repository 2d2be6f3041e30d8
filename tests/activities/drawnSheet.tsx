import { render } from '@testing-library/react';
import { I18nextProvider } from 'react-i18next';
import { findWorksheet } from '../../src/activities/sheets/worksheets';
import { translators } from '../words/translators';

/** One problem of a worksheet, or of its key. */
export function drawnSheet(id: string, state: unknown, answers: boolean): HTMLElement {
  const { Problem } = findWorksheet(id)!;
  return render(
    <I18nextProvider i18n={translators.en}>
      <Problem state={state} area={{ width: 900, height: 300, minSide: 1 }} answers={answers} />
    </I18nextProvider>,
  ).container;
}

export const attributesIn = (root: Element, within: string, name: string): string[] =>
  [...root.querySelectorAll(`${within} [${name}]`)].map((element) => element.getAttribute(name)!);
