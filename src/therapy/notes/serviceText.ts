import type { Session } from '../../storage/records/session';
import { dayOf } from '../../storage/tally';
import type { Block } from '../measures/blocks';
import { clockMinutes, serviceKindOf } from '../measures/minutes';
import { sum } from '../measures/statistics';
import { paragraph, sentence, type Part } from '../wording/sentences';
import type { Writer } from '../wording/writer';

function timeText(writer: Writer, session: Session, blocks: readonly Block[]): Part {
  const { t } = writer;
  const { minutes, makeUp } = session;
  if (session.home) {
    const ms = sum(session.steps.map(({ activeMs }) => activeMs)) || sum(blocks.map((block) => block.ms));
    return sentence(t('clinic.note.homePractice'), ms >= 500 && t('clinic.note.total', { time: writer.duration(ms) }));
  }
  if (session.typed && !minutes) return sentence(t('clinic.note.scoresOnly'));
  if (minutes === 0) return sentence(t('clinic.note.noService'));

  const inMinutes = (value: number): string => t('clinic.units.minutes', { value: writer.number(value) });
  const clock = clockMinutes(session);
  const unconfirmed = clock ? t('clinic.note.byClock', { time: inMinutes(clock) }) : t('clinic.note.unconfirmed');
  return sentence(
    t(`clinic.note.service.${serviceKindOf(session)}`),
    makeUp && (makeUp.for ? t('clinic.note.makeUpFor', { day: writer.day(makeUp.for) }) : t('clinic.note.makeUp')),
    minutes ? t('clinic.note.total', { time: inMinutes(minutes) }) : unconfirmed,
  );
}

/** "10 March 2026. Individual session, total time 30 min." Only confirmed minutes are given as the total time. */
export function serviceText(writer: Writer, session: Session, blocks: readonly Block[]): string {
  const where = session.service === 'remote' ? 'distance' : 'room';
  return paragraph(
    sentence(writer.day(dayOf(session), 'full')),
    timeText(writer, session, blocks),
    session.otherScreen && writer.t(`otherScreen.note.${where}`),
  );
}
