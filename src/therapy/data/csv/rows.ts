import { partsOfId, skillOfLadder, strandOfLadder } from '../../../activities/ids';
import { milestoneOf } from '../../../path/milestones';
import { handOf, isOwn, isTileTrial, outcomeOf, OWN, responseMsOf, whyUncounted } from '../../../storage/item';
import type { Client } from '../../../storage/records/client';
import type { SessionItem, SessionRecord } from '../../../storage/records/session';
import { conditionOf, dayOf, sideOf, type CueKind } from '../../../storage/tally';
import { handUsed, isFromPath } from '../../measures/conditions';
import { reportedUnder } from '../../measures/reported';
import { ERRORS_COUNTED } from '../../measures/skillFigures';

type Cell = string | number | null | undefined;
type CsvClient = Pick<Client, 'id' | 'name' | 'sample' | 'pupilId'>;
type CsvSession = Pick<
  SessionRecord,
  'id' | 'startedAt' | 'assistance' | 'hand' | 'home' | 'typed' | 'otherScreen' | 'service'
> &
  Partial<Pick<SessionRecord, 'steps'>>;

const yesOrNo = (truth: boolean | undefined): string => (truth ? 'yes' : 'no');

/** In brackets, or a spreadsheet would read the tile 3-5 as a date. */
const bracketed = (texts: readonly string[]): string => texts.map((text) => text && `[${text}]`).join(' ');

const pairs = (record: object = {}): string =>
  Object.entries(record)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ');

function errorsOf({ responses, result, spot }: SessionItem): string {
  const kinds = responses.flatMap((response) => response.error ?? []);
  if (spot && result === 'missed') kinds.push('left-out');
  return [...new Set(kinds)].join(' ');
}

/** Empty where the item's level does not look for the error, so that a zero is always a reading. */
function errorCount(item: SessionItem, measure: keyof typeof ERRORS_COUNTED): Cell {
  if (!reportedUnder(item).includes(measure)) return undefined;
  return item.responses.filter(({ error }) => error === ERRORS_COUNTED[measure]).length;
}

function orderOf(item: SessionItem): Cell {
  if (item.values?.span === undefined) return undefined;
  return reportedUnder(item).includes('backward-span') ? 'backwards' : 'forwards';
}

const isTyped = (item: SessionItem, session: CsvSession): boolean => Boolean(item.typed ?? session.typed);

/** The app neither shows nor times the work on the therapist's own goal, so it has no reading of that kind. */
const ifPlayed = (item: SessionItem, cell: Cell): Cell => (isOwn(item) ? undefined : cell);

/** A typed score says whether a trial was cued, and not how. */
const cuesOf =
  (kind: CueKind) =>
  (item: SessionItem): Cell =>
    item.typed && item.cues[kind] === 0 ? undefined : item.cues[kind];

/** New columns go at the end, so that the older ones keep their places. */
const COLUMNS = {
  client: (_item, _session, client) => client.name,
  session: (_item, session) => `${dayOf(session)}_${session.id}`,
  time: (item, session) => (isTyped(item, session) ? dayOf(session) : item.time),
  activity: (item) => (isOwn(item) ? OWN : partsOfId(item.activity).activity),
  level: (item) => item.level,
  outcome: (item) => outcomeOf(item),
  value: (item) => item.value,
  response_ms: responseMsOf,
  app_cues: cuesOf('app'),
  verbal_cues: cuesOf('verbal'),
  visual_cues: cuesOf('visual'),
  physical_cues: cuesOf('physical'),
  error: errorsOf,
  input: (item) => ifPlayed(item, item.input),
  medium: (item) => item.medium,
  measure: (item) => item.measure,
  other_values: (item) => pairs(item.values),
  asked: (item) => ifPlayed(item, bracketed([item.asked])),
  shown: (item) => bracketed(item.shown),
  responses: (item) => bracketed(item.responses.map((response) => response.choice)),
  choices: (item) => ifPlayed(item, item.choices),
  side: (item) => item.spot && sideOf(item.spot.x),
  incomplete: (item) => yesOrNo(item.incomplete),
  errorless: (item) => yesOrNo(item.errorless),
  supports: (item) => item.supports.join(' '),
  dials: (item) => pairs(item.dials),
  assistance: (_item, session) => session.assistance,
  hand: (item, session) => handOf(item) ?? (isTileTrial(item) ? undefined : session.hand),
  home: (_item, session) => yesOrNo(session.home),
  sample: (_item, _session, client) => yesOrNo(client.sample),
  client_id: (_item, _session, client) => client.id,
  result: (item) => (!item.counted ? 'dont-count' : whyUncounted(item) === 'guess' ? 'guess' : item.result),
  ladder: (item) => ifPlayed(item, skillOfLadder(item.activity) ?? strandOfLadder(item.activity)),
  finding: (item) => yesOrNo(item.finding),
  duration_ms: (item) => ifPlayed(item, item.durationMs),
  hidden_percent: (item) => item.values?.['most-hidden'],
  wait_s: (item) => item.values?.['longest-wait'],
  sequence_length: (item) => item.values?.span,
  sequence_order: orderOf,
  old_rule_errors: (item) => errorCount(item, 'old-rule-errors'),
  false_starts: (item) => errorCount(item, 'false-starts'),
  extra_moves: (item) => item.values?.['extra-moves'],
  milestone: (item) => milestoneOf(item)?.id,
  path: (item, session) => yesOrNo(isFromPath(item, session)),
  goal: (item) => (isOwn(item) ? item.asked : undefined),
  goal_id: (item) => (isOwn(item) ? item.activity.slice(OWN.length + 1) : undefined),
  baseline: (item) => yesOrNo(item.baseline),
  typed: (item, session) => yesOrNo(isTyped(item, session)),
  pupil_id: (_item, _session, client) => client.pupilId,
  other_screen: (_item, { otherScreen, service }) =>
    otherScreen ? (service === 'remote' ? 'remote' : 'in-person') : undefined,
} satisfies Record<string, (item: SessionItem, session: CsvSession, client: CsvClient) => Cell>;

export type CsvRow = Record<keyof typeof COLUMNS, Cell>;
export const CSV_COLUMNS = Object.keys(COLUMNS) as (keyof CsvRow)[];

/** One row for each item, by column name. A typed score that was taken out again has none. */
export function csvRows(client: CsvClient, session: CsvSession, items: readonly SessionItem[]): CsvRow[] {
  const hand = handUsed({ hand: session.hand, tallies: items.map(conditionOf) });
  const stated = { ...session, hand: hand === 'changed' ? undefined : hand };
  return items
    .filter(({ withdrawn }) => !withdrawn)
    .map(
      (item) => Object.fromEntries(CSV_COLUMNS.map((name) => [name, COLUMNS[name](item, stated, client)])) as CsvRow,
    );
}
