import { isOwn } from '../../storage/item';
import { labelOf } from '../../storage/ownGoal';
import type { Session } from '../../storage/records/session';
import type { Block } from '../measures/blocks';
import { handUsed, settingKey } from '../measures/conditions';
import type { Finding } from '../measures/findings';
import type { Standing } from '../measures/goal';
import { skillWorked } from '../measures/skillWorked';
import { taskResults, type TaskResult } from '../measures/taskResults';
import { allCues, totalsOf } from '../measures/totals';
import { cuesText } from '../wording/figureText';
import { goalName, standingText, verdictText } from '../wording/goalText';
import { taskName } from '../wording/names';
import { paragraph, sentence, type Part } from '../wording/sentences';
import { findingText } from '../wording/skillText';
import type { Writer } from '../wording/writer';
import { blockLines } from './blockLines';
import { headline, ownName } from './headlines';
import { serviceText } from './serviceText';

/** All that a note is drafted from. */
export interface NoteFacts {
  session: Session;
  blocks: readonly Block[];
  standings: readonly Standing[];
  findings: readonly Finding[];
}

/** A line of the draft. Its key says what it is about, and stays the same when its figures change. */
export interface Line {
  key: string;
  text: string;
}

/** A quick note can have several lines of its own. */
const lines = (key: string, ...texts: Part[]): Line[] =>
  texts
    .flatMap((text) => (text ? text.split('\n') : []))
    .filter((text) => text.trim() !== '')
    .map((text, index) => ({ key: `${key} ${index}`, text }));

const detailLines = (writer: Writer, block: Block, all: readonly Block[]): Line[] =>
  lines(`${settingKey(block)} ${block.hand}`, ...blockLines(writer, block, all));

/**
 * A search's finding comes first, then her own goals, then other goals. With none of those, each task's result:
 * its own line if it had one level, or else its levels together.
 */
function leadLines(writer: Writer, { session, blocks, standings }: NoteFacts, results: readonly TaskResult[]): Line[] {
  const goals = standings.flatMap(({ goal, progress, reading }, index) =>
    reading && !isOwn(goal) ? { goal, progress, reading, key: `goal ${'id' in goal ? String(goal.id) : index}` } : [],
  );
  const resultLines = (result: TaskResult): Line[] =>
    lines(`result ${result.activity} ${result.medium} ${result.hand}`, headline(writer, result, standings, session));
  const lead = [
    ...results.filter((result) => result.search || isOwn(result)).flatMap(resultLines),
    ...goals.flatMap(({ goal, progress, reading, key }) =>
      lines(
        key,
        writer.t('clinic.note.goal', {
          goal: goalName(writer, goal, standings),
          verdict: verdictText(writer, goal, reading),
          status: standingText(writer, goal, progress),
        }),
      ),
    ),
  ];
  if (lead.length > 0) return lead;
  return results.flatMap((result) =>
    result.blocks.length > 1 ? resultLines(result) : detailLines(writer, result.blocks[0], blocks),
  );
}

function skillsText(writer: Writer, { blocks, findings, standings }: NoteFacts, results: readonly TaskResult[]): Part {
  const { t } = writer;
  const tasks = [
    ...findings.map(({ activity, level = null }) => ({ activity, level, medium: 'screen' as const })),
    ...blocks.flatMap<Block | Block['chosen'][number]>((block) => (block.chosen.length > 0 ? block.chosen : [block])),
  ];
  const own = results.filter(isOwn).map((result) => ownName(writer, result, standings));
  // A goal that goes by its whole wording is not written out a second time.
  const isBrief = own.every((name) => labelOf({ wording: name }) === name);
  const goals = isBrief ? own : [t('clinic.note.goalsAbove', { count: own.length })];
  const skills = new Set([
    ...tasks
      .flatMap((task) => skillWorked(task) ?? [])
      .map((skill) =>
        skill === 'early-number' || skill === 'in-hand-manipulation'
          ? t(`clinic.note.skill.${skill}`)
          : t(`runner.skills.${skill}`).toLowerCase(),
      ),
  ]);
  if (skills.size === 0 && !(isBrief && own.length > 0)) return undefined;
  const count = skills.size + own.length;
  return sentence(t('clinic.note.skills', { count, skills: [...skills, ...goals].join('; ') }));
}

/** The cues on her own goals that no score followed. They are in no figure, but they were given. */
function unusedCuesText(writer: Writer, blocks: readonly Block[]): Part {
  const { unfinished } = totalsOf(blocks.filter(isOwn).flatMap(({ tallies }) => tallies));
  const cues = cuesText(writer, unfinished);
  return allCues(unfinished) > 0 && sentence(writer.t('clinic.note.unusedCues', { cues }));
}

/** The Objective part of a note, which states only what was recorded, and names no one. */
export function draftLines(writer: Writer, facts: NoteFacts): Line[] {
  const { t } = writer;
  const { session, blocks, findings } = facts;
  const results = taskResults(blocks);
  const hand = handUsed(session);
  const judgments = paragraph(
    session.assistance &&
      sentence(t('clinic.note.assistance', { level: t(`clinic.assistance.${session.assistance}`) })),
    hand && sentence(t(`clinic.note.hand.${hand}`)),
  );
  const found = findings.map((finding) =>
    t('clinic.finding.inNote', {
      task: taskName(writer, { activity: finding.activity, medium: 'screen' }),
      finding: findingText(writer, finding),
    }),
  );
  const wasBegun = session.steps.length + blocks.length > 0;
  const isEmpty = wasBegun && !session.minutes && results.length + findings.length === 0;
  const lead = leadLines(writer, facts, results);
  const details = blocks.filter((block) => !isOwn(block)).flatMap((block) => detailLines(writer, block, blocks));
  return [
    ...lead,
    ...lines('level', ...found),
    ...lines('service', serviceText(writer, session, blocks)),
    ...lines('skills', skillsText(writer, facts, results)),
    ...lines('judgments', judgments),
    ...lines('nothing', isEmpty && t('clinic.note.nothing')),
    ...details.filter(({ key }) => !lead.some((line) => line.key === key)),
    ...lines('cues', unusedCuesText(writer, blocks)),
    ...lines('observed', ...session.quickNotes.map(({ text }) => t('clinic.note.observed', { text }))),
  ];
}

export const textOf = (draft: readonly Line[]): string => draft.map(({ text }) => text).join('\n');
