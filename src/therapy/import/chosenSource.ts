import type { Layout } from './columns';
import type { Sheet } from './files/sheet';
import type { Answers } from './reading';

/** What was handed over, and how it is to be read. */
export interface Source {
  sheets: Sheet[];
  sheet: Sheet;
  layout: Layout;
  answers: Answers;
}
