import { strToU8, zipSync } from 'fflate';
import { columnLetters } from '../../../src/therapy/import/files/sheet';

/** Text, a number, or the attributes and contents of a cell. Style 1 is a date, 2 is 00000 and 3 is a time. */
export type Cell = string | number | { attributes: string; xml: string };

export const styled = (style: number, value: number): Cell => ({ attributes: `s="${style}"`, xml: `<v>${value}</v>` });
export const dateCell = (day: string): Cell => styled(1, Date.parse(day) / 86_400_000 + 25_569);

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function cellXml(cell: Cell, address: string): string {
  if (typeof cell === 'object') return `<c r="${address}" ${cell.attributes}>${cell.xml}</c>`;
  if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
  return cell ? `<c r="${address}" t="inlineStr"><is><t>${escaped(cell)}</t></is></c>` : `<c r="${address}"/>`;
}

export function sheetXml(rows: Cell[][], { moreRows = '', merged = [] as string[] } = {}): string {
  const xml = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, `${columnLetters(at)}${row + 1}`)).join('')}</row>`,
  );
  const merges = merged.map((ref) => `<mergeCell ref="${ref}"/>`).join('');
  return `<worksheet xmlns="${MAIN}"><sheetData>${xml.join('')}${moreRows}</sheetData>${merges && `<mergeCells>${merges}</mergeCells>`}</worksheet>`;
}

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const LINKS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';

/** An .xlsx with these sheets, by name. */
export function workbook(sheets: Record<string, string>, properties = ''): Uint8Array<ArrayBuffer> {
  const each = (xml: (name: string, nth: number) => string): string =>
    Object.keys(sheets)
      .map((name, at) => xml(name, at + 1))
      .join('');
  const links = (xml: string): string => `<Relationships xmlns="${PACKAGE}/relationships">${xml}</Relationships>`;
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${PACKAGE}/content-types"><Default Extension="xml" ContentType="application/xml"/></Types>`,
    '_rels/.rels': links(`<Relationship Id="r1" Type="${LINKS}/officeDocument" Target="xl/workbook.xml"/>`),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><workbookPr ${properties}/><sheets>${each((name, nth) => `<sheet name="${name}" sheetId="${nth}" r:id="r${nth}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(
      each((_, nth) => `<Relationship Id="r${nth}" Type="${LINKS}/worksheet" Target="worksheets/sheet${nth}.xml"/>`) +
        `<Relationship Id="styles" Type="${LINKS}/styles" Target="styles.xml"/>`,
    ),
    'xl/styles.xml': `<styleSheet xmlns="${MAIN}"><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts><cellXfs>${[0, 14, 164, 20].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(Object.values(sheets).map((xml, at) => [`xl/worksheets/sheet${at + 1}.xml`, xml])),
  };
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)] as const);
  return zipSync(Object.fromEntries(files), { level: 1 }) as Uint8Array<ArrayBuffer>;
}
