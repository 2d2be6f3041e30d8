import type { Due } from '../../storage/records/service';
import type { DateOrder, DateReadings } from './cells/dates';
import type { MinutesProblem, Period } from './cells/minutes';
import type { LabelMeaning, LabelQuestion } from './sections';

/** What the therapist has said about a sheet, where it cannot speak for itself. */
export interface Answers {
  /** By the column. */
  dateOrders?: Record<number, DateOrder>;
  /** For minutes that name no period. */
  period?: Period;
  labels?: LabelMeaning;
  /** A row goes in without a cell that cannot be read. */
  withoutBadCells?: boolean;
  /** By the row, whether its pupil is the client whom they look like. */
  isSame?: Record<number, boolean>;
  /** The ids of goals that the sheet words anew. */
  reworded?: string[];
}

export interface PupilGoal {
  wording: string;
  name?: string;
  by?: string;
}

/** What one row, or several, say of a pupil. */
export interface Pupil {
  /** The first row, numbered as a spreadsheet does. */
  row: number;
  name: string;
  pupilId?: string;
  school?: string;
  grade?: string;
  weekdays?: number[];
  tags?: string[];
  due?: Due;
  reviewOn?: string;
  goals: PupilGoal[];
}

export type CellCause =
  MinutesProblem | 'days' | 'eitherDay' | 'date' | 'tooLong' | 'roundedId' | 'differs' | 'manyTags';
type RowCause =
  'noName' | 'longName' | 'notName' | 'quotes' | 'extraCells' | 'belowUnread' | 'sharedId' | 'whichClient';

export interface RowProblem {
  row: number;
  name: string;
  value: string;
  cause: CellCause | RowCause;
  /** The rest of the row can go in without this cell. */
  inCell?: boolean;
  otherRow?: number;
}

export interface DateQuestion {
  column: number;
  example: string;
  readings: DateReadings;
  /** Her answer, once she has given it. */
  order?: DateOrder;
}

/** All that a sheet says. */
export interface Reading {
  pupils: Pupil[];
  problems: RowProblem[];
  questions: DateQuestion[];
  sections?: LabelQuestion;
  /** An example of minutes that name no period. */
  assumed?: string;
}
