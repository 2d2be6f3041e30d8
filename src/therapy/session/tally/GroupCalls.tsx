import { useState, type ReactNode } from 'react';
import { canScore, placeOf, playedBy, seatUp } from '../../../activities/run/aroundTable';
import type { RunEvent, TileRun } from '../../../activities/run/run';
import type { Call } from '../../../activities/realTiles';
import { AnswerButton, AnswerKey, CallView, isPictured } from '../../../session/screens/real-tiles/CallScreen';
import { outcomesOf } from '../../../session/ownTally';
import type { Seat } from '../../../session/session';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useWords } from '../../../words/useWords';
import { Columns, Fraction, ScoreButtons, SeatColumn } from './Columns';
import styles from './tally.module.css';
import { useNextKey } from './useNextKey';

interface GroupCallsProps {
  run: TileRun;
  call: Call;
  seats: readonly Seat[];
  send(event: RunEvent): void;
}

/** One call for the table, and Right, Cued and Missed for each client. */
export function GroupCalls({ run, call, seats, send }: GroupCallsProps): ReactNode {
  const { t } = useWords();
  const { board, together = false } = run;
  const { items = 1 } = call;
  const [keyShownOn, setKeyShownOn] = useState<number>();
  const keyShown = keyShownOn === board;

  // The keys go round the table by themselves, and can be moved on past a client.
  const [moved, setMoved] = useState<{ board: number; seat?: number }>();
  const open = seats.map(({ number }) => number).filter((number) => canScore(run, number));
  const keyed = open.find((number) => moved?.board === board && number === moved.seat) ?? seatUp(run) ?? open[0];
  const usesKeys = useNextKey(() => setMoved({ board, seat: open[open.indexOf(keyed ?? -1) + 1] ?? open[0] }));

  return (
    <main className={styles.screen} data-call={board} data-group="">
      <div className={styles.call} data-pictured={isPictured(call) || undefined}>
        <CallView call={call} board={board} keyShown={keyShown} />
      </div>
      <div className={styles.therapist} data-unscanned="" data-size="standard">
        {keyShown && <AnswerKey call={call} />}
        <div className={styles.tools}>
          <div className={styles.ways} role="group" aria-label={t('tally.whoAnswers')}>
            {[false, true].map((on) => (
              <Target
                key={`${on}`}
                look="bare"
                selected={on === together}
                onActivate={() => send({ kind: 'together', on })}
              >
                {t(on ? 'tally.everyone' : 'tally.inTurn')}
              </Target>
            ))}
          </div>
          <AnswerButton shown={keyShown} onShow={(on) => setKeyShownOn(on ? board : undefined)} />
          <Target hotkey="u" disabled={!run.lastScore} onActivate={() => send({ kind: 'take-back' })}>
            <Icon name="undo" />
            {t('tally.undo')}
          </Target>
          <Target onActivate={() => send({ kind: 'next' })}>
            <Icon name="next" />
            {t('tally.nextCall')}
          </Target>
        </div>
        <Columns count={seats.length}>
          {seats.map((seat) => {
            const { number } = seat;
            const { scored } = placeOf(run, number);
            const outcomes = outcomesOf(playedBy(run, number));
            return (
              <SeatColumn key={number} seat={seat} seats={seats} marked={number === keyed && (usesKeys || !together)}>
                <Fraction outcomes={outcomes} />
                <ScoreButtons
                  outcomes={outcomes}
                  keyed={number === keyed}
                  disabled={!open.includes(number)}
                  onScore={(score) => send({ kind: 'score', score, seat: number })}
                />
                {items > 1 && (
                  <p className={styles.aside}>
                    {open.includes(number) && t('session.tiles.tileOf', { number: scored + 1, total: items })}
                  </p>
                )}
              </SeatColumn>
            );
          })}
        </Columns>
      </div>
    </main>
  );
}
