import { folderOf } from '../ids';
import type { Worksheet } from './worksheet';

const SHEETS = import.meta.glob<Worksheet>('../**/Sheet.tsx', { eager: true, import: 'default' });

export function findWorksheet(id: string): Worksheet | undefined {
  return SHEETS[`../${folderOf(id)}/Sheet.tsx`];
}
