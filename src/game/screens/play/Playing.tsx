import { useEffect, useEffectEvent, useMemo, useState, type CSSProperties, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { includesTile } from '../../../tiles/tile';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { droppedAt } from '../../../ui/input/targets';
import { say } from '../../../ui/sound/speech';
import { useTextSize } from '../../../ui/theme/useTextSize';
import { useBoxSize } from '../../../ui/useBoxSize';
import { useWords } from '../../../words/useWords';
import { nameOf } from '../../match/names';
import { placesForTurn } from '../../match/talk';
import { canAct, NO_SEAT, type MatchView, type Send } from '../../match/view';
import { openPlaces } from '../../rules/table';
import type { Company } from '../company';
import type { Spare } from '../table/spare';
import { TableView } from '../table/TableView';
import { Actions } from './Actions';
import { arrange, arrangeTable, layoutOf } from './arrangement';
import { Corner } from './Corner';
import { Curtain, Hand } from './Hand';
import { sortHand } from './handGrid';
import { OverFelt } from './OverFelt';
import { PauseMenu, type MenuControls } from './PauseMenu';
import styles from './Playing.module.css';
import { Prompt } from './Prompt';
import { Seats, seatWidth, wholeNameWidth } from './Seats';
import { useChoosing } from './useChoosing';
import { useCommentary } from './useCommentary';
import { useHandOrder } from './useHandOrder';
import { useHurrying } from './useHurrying';
import { usePrompt, type Lesson } from './usePrompt';
import { YardCount } from './Yard';

export interface PlayingProps {
  view: MatchView;
  send: Send;
  /** Stops the hens, the spoken prompt and unasked hints, as Pause does. */
  held?: boolean;
  lesson?: Lesson;
  company?: Company;
  /** The dialog that Pause opens. The usual one has no way out of the game. */
  menu?(controls: MenuControls): ReactNode;
  onPause?(paused: boolean): void;
  /** Is given a promise that settles once what is being said has been heard. */
  onSpeak?(said: Promise<void>): void;
}

/** Where the newest tile set out from. This measures while rendering, when the page still shows the tile in its hand. */
function useOrigin({ moves }: MatchView, stage: Element | null): DOMRect | undefined {
  const play = moves.filter((move) => move.kind === 'play').at(-1);
  const [by, id] = [play?.by, play?.tile.id];
  return useMemo(() => {
    const seat = `[data-seat="${by}"]`;
    const tile = stage?.querySelector(`:is([data-hand], ${seat}) [data-tile="${id}"]`);
    return (
      droppedAt(tile?.closest('[data-target]')) ??
      (tile ?? stage?.querySelector(`${seat} svg`))?.getBoundingClientRect()
    );
  }, [by, id, stage]);
}

/** The others in the order of play, or everyone in their fixed order. */
function seatsAround(players: number, seat: number, withOwn: boolean): number[] {
  const everyone = Array.from({ length: players }, (_, other) => other);
  return withOwn ? everyone : [...everyone.slice(seat + 1), ...everyone.slice(0, seat)];
}

/** The screen of a round in play. */
export function Playing(props: PlayingProps): ReactNode {
  const { view, send, lesson, company, menu = (controls) => <PauseMenu {...controls} />, onPause, onSpeak } = props;
  const { seat } = view;
  const { text } = useWords();
  const settings = useSettings();
  const [order, sort] = useHandOrder();
  const [stage, setStage] = useState<Element | null>(null);
  const [spare, setSpare] = useState<Spare>();
  const from = useOrigin(view, stage);
  useHurrying(stage);

  const [resting, setResting] = useState(false);
  const [paused, setPaused] = useState(false);
  const reportPause = useEffectEvent((now: boolean) => onPause?.(now));
  useEffect(() => {
    if (!paused) return;
    reportPause(true);
    return () => reportPause(false);
  }, [paused]);

  const held = paused || props.held === true;
  const choosing = useChoosing(view, send);
  const usual = usePrompt(view, choosing, held, lesson);
  const { status, offer } = company ?? {};
  const { prompt, asking } = status ? { prompt: status, asking: false } : usual;
  const spoken = asking && !held ? prompt : undefined;
  const hasCompany = company !== undefined;
  const ofTheMove = useCommentary({ view, prompt: spoken, note: choosing.note, hasCompany, onSpeak });
  const shout = company?.shout ?? ofTheMove;
  const watching = seat === NO_SEAT;

  const active = canAct(view);
  const marking = settings.markPlayable === 'on';
  const hand = sortHand(view.hand, order);
  const fromYard = choosing.playable.filter((tile) => !includesTile(hand, tile));
  // Friendly feet open the other places only to a hand that lacks their number, which must not show through the curtain.
  const open = useMemo(
    () => (view.ending ? [] : active ? placesForTurn(view) : openPlaces(view.table, view.rules, [])),
    [view, active],
  );

  const [measure, box] = useBoxSize();
  const room = box ?? { width: window.innerWidth, height: window.innerHeight };
  const count = view.counts[seat] ?? 0;
  const em = useTextSize();
  const listsMe = watching || (view.shared && ['side', 'narrow'].includes(layoutOf(room, settings, em)));
  const seats = useMemo(() => seatsAround(view.players.length, seat, listsMe), [view.players.length, seat, listsMe]);
  const { layout, compact, terse, cornerButtons, handHeight, seatColumns, roomySeats, mover, magnified } = watching
    ? arrangeTable(room, em, seats.length, wholeNameWidth(view))
    : arrange(room, settings, em, count, { seats: seats.length, shared: view.shared });

  const controls: MenuControls = {
    view,
    order,
    onSort: sort,
    lowAndWide: layout === 'side' && compact && !terse,
    onTakeBack: view.canTakeBack ? (method) => void send({ kind: 'take-back' }, method) : undefined,
    resting: resting && settings.input === 'dwell',
    onRest: setResting,
    onClose: () => setPaused(false),
  };
  // Beside a prompt, only a few seats can spare the room for a mark's word.
  const markable = watching || (hasCompany && seats.length <= 2);
  const widthOf = (other: number): number =>
    Math.max(seatWidth(view, other, markable), watching ? wholeNameWidth(view) : 0);
  const measures = {
    '--hand-height': `${Math.round(handHeight)}px`,
    '--corner-buttons': cornerButtons,
    '--seats-wanted': `${seats.reduce((width, other) => width + widthOf(other), 0)}em`,
    '--seat-columns': seatColumns,
    '--whole-name': `${wholeNameWidth(view)}em`,
    '--magnified': magnified,
  } as CSSProperties;

  return (
    <div
      ref={measure}
      className={styles.screen}
      style={measures}
      data-layout={layout}
      data-compact={compact || undefined}
      data-terse={terse || undefined}
      data-asking={asking || undefined}
      data-calling={shout && ''}
      data-spare={spare}
      data-my-turn={(hasCompany && view.toMove) || undefined}
    >
      <div
        ref={setStage}
        className={styles.stage}
        data-stage=""
        aria-disabled={(choosing.leaving ?? choosing.travelling) && true}
      >
        <div className={styles.head}>
          <Prompt phrase={prompt} room={room} />
          <Seats
            view={view}
            seats={seats}
            columns={seatColumns}
            roomy={roomySeats}
            mover={mover}
            magnified={magnified}
            marks={company?.marks}
          />
          {watching && <YardCount count={view.yardCount} />}
        </div>
        <TableView
          className={styles.table}
          view={view}
          open={open}
          onPlace={active ? choosing.place : undefined}
          selected={choosing.selected}
          hinted={choosing.hinted}
          from={from}
          watched={watching}
          onSpare={setSpare}
        />
        <OverFelt view={view} send={send} shout={shout} />
        {watching ? null : offer ? (
          <div className={styles.handPlace} />
        ) : view.curtained ? (
          <Curtain
            name={nameOf(view, seat)}
            onOpen={view.toMove ? (method) => void send({ kind: 'reveal', by: seat }, method) : undefined}
          />
        ) : (
          <Hand
            tiles={[...fromYard, ...hand]}
            marked={marking ? choosing.playable : []}
            selected={choosing.selected}
            drawn={view.drawn}
            leaving={choosing.leaving}
            onPick={active ? choosing.pick : undefined}
          />
        )}
        {!watching && <Actions view={view} choosing={choosing} marking={marking} terse={terse} />}
      </div>
      {offer && (
        <div className={styles.inHandPlace}>
          <Target key={offer.label} look="accent" deliberate onActivate={offer.onActivate}>
            <Icon name={offer.icon} />
            {offer.label}
          </Target>
        </div>
      )}
      <Corner
        room={cornerButtons}
        controls={controls}
        onPause={() => setPaused(true)}
        onRepeat={() => void say(text(prompt))}
        onSkip={lesson?.onSkip}
        shortcut={company?.shortcut}
      />
      {paused && menu(controls)}
    </div>
  );
}
