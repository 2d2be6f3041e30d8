import { useState, type CSSProperties, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { PhraseText } from '../../../ui/PhraseText';
import { say } from '../../../ui/sound/speech';
import { useBoxSize } from '../../../ui/useBoxSize';
import { useShrinkToFit } from '../../../ui/useShrinkToFit';
import { useWords } from '../../../words/useWords';
import { isOpenHand, peopleOf, takeBack } from '../../match/match';
import { nameOf } from '../../match/names';
import { placesForTurn } from '../../match/talk';
import { lastRound } from '../../rules/game';
import { handOf } from '../../rules/round';
import { openPlaces } from '../../rules/table';
import { TableView } from '../table/TableView';
import { Actions } from './Actions';
import { arrange } from './arrangement';
import { Corner } from './Corner';
import { Curtain, Hand } from './Hand';
import { sortHand } from './handGrid';
import { OverFelt } from './OverFelt';
import { PauseMenu, type MenuControls } from './PauseMenu';
import styles from './Playing.module.css';
import { Seats } from './Seats';
import { useHandOrder } from './useHandOrder';
import { usePlay, type PlayOptions } from './usePlay';

export interface PlayingProps extends PlayOptions {
  /** The dialog that Pause opens. The usual one has no way out of the game. */
  menu?(controls: MenuControls): ReactNode;
}

/** The screen of a round in play. */
export function Playing({ menu = (controls) => <PauseMenu {...controls} />, ...options }: PlayingProps): ReactNode {
  const { match, onChange, lesson } = options;
  const { text } = useWords();
  const settings = useSettings();
  const [paused, setPaused] = useState(false);
  const [order, sort] = useHandOrder();
  const { stage, seat, hidden, reveal, stuck, turn, prompt, call, from } = usePlay({
    ...options,
    held: paused || options.held,
  });
  const round = lastRound(match.game);
  const marking = settings.markPlayable === 'on';

  const hand = sortHand(handOf(round, seat), order);
  const fromYard = turn.playable.filter((tile) => !hand.includes(tile));
  // Friendly feet open the other places only to a hand that lacks their number, which must not show through the curtain.
  const open = round.ending ? [] : turn.active ? placesForTurn(round) : openPlaces(round.table, round.rules, []);

  const [measure, box] = useBoxSize();
  const room = box ?? { width: window.innerWidth, height: window.innerHeight };
  const everyone = match.game.players.map((_, other) => other);
  const shared = peopleOf(match).length > 1;
  const { layout } = arrange(room, settings, hand.length, 1);
  const listsMe = shared && (layout === 'side' || layout === 'narrow');
  const seats = listsMe ? everyone : [...everyone.slice(seat + 1), ...everyone.slice(0, seat)];
  const { wordless, cornerButtons, handHeight, seatColumns, roomySeats } = arrange(
    room,
    settings,
    hand.length,
    seats.length,
  );
  const promptBox = useShrinkToFit<HTMLDivElement>([text(prompt), room.width, room.height, settings.size].join());

  const controls: MenuControls = {
    match,
    order,
    onSort: sort,
    onTakeBack: match.takeBackTo === undefined ? undefined : () => onChange(takeBack(match)),
    onClose: () => setPaused(false),
  };
  const measures = {
    '--hand-height': `${Math.round(handHeight)}px`,
    '--corner-buttons': cornerButtons,
    '--seats-wanted': `${seats.reduce((width, other) => width + (isOpenHand(match, other) ? 17 : 9.6), 0)}em`,
  } as CSSProperties;

  return (
    <div
      ref={measure}
      className={styles.screen}
      style={measures}
      data-layout={layout}
      data-wordless={wordless || undefined}
    >
      <div ref={stage} className={styles.stage} data-stage="">
        <div className={styles.head}>
          <div ref={promptBox} className={styles.promptBox}>
            <h1 className={styles.prompt} data-prompt="" aria-live="polite">
              <PhraseText phrase={prompt} />
            </h1>
          </div>
          <Seats match={match} seats={seats} columns={seatColumns} roomy={roomySeats} />
        </div>
        <TableView
          className={styles.table}
          round={round}
          open={open}
          onPlace={turn.active ? turn.place : undefined}
          selected={turn.selected}
          hinted={turn.hinted}
          from={from}
        />
        <OverFelt match={match} onChange={onChange} call={call} stuck={stuck} />
        {hidden ? (
          <Curtain name={nameOf(match.game, seat)} onOpen={reveal} />
        ) : (
          <Hand
            tiles={[...fromYard, ...hand]}
            marked={marking ? turn.playable : []}
            selected={turn.selected}
            drawn={round.turn === seat ? round.drawn : undefined}
            onPick={turn.active ? turn.pick : undefined}
          />
        )}
        <Actions match={match} seat={seat} turn={turn} marking={marking} />
      </div>
      <Corner
        room={cornerButtons}
        controls={controls}
        onPause={() => setPaused(true)}
        onRepeat={() => void say(text(prompt))}
        onSkip={lesson?.onSkip}
      />
      {paused && menu(controls)}
    </div>
  );
}
