import { useEffect, useMemo, useRef, useState } from 'react';
import { toldApart } from '../game/match/names';
import type { MatchView } from '../game/match/view';
import type { Player } from '../game/rules/game';
import { newId } from '../storage/id';
import { phrase, type Phrase } from '../words/phrase';
import { useWords } from '../words/useWords';
import type { Hen } from '../game/match/hens';
import { connect, type Connection, type Line } from './connection';
import type { Command, Inside, PlayNews, Reacted, Reaction, Refusal, SeatNews, TableNews } from './protocol';
import { unpackRounds, unpackView } from './table/packing';

/** A table as its screens get it: with every seat named in this device's language, and the view unpacked. */
export interface Seen extends Omit<Inside, 'play'> {
  readonly play?: (Omit<PlayNews, 'view' | 'rounds'> & { readonly view: MatchView }) | undefined;
}

export interface TableLink {
  readonly id: string;
  readonly line: Line;
  /** There is none until the hub has answered. It stays as it was while the line is down. */
  readonly news: Omit<TableNews, 'inside'> | undefined;
  /** The hub has no such table. */
  readonly gone: boolean;
  readonly seen: Seen | undefined;
  /** The latest reaction. Each one is a new object. */
  readonly reacted: Reacted | undefined;
  /** Settles once the command is in the log, with nothing, or else with why it was refused. */
  send(command: Command): Promise<Refusal | undefined>;
  react(seat: number, reaction: Reaction): void;
}

/** A seat with no name of its own has the usual one, in the reader's language. */
function withName<Seat extends Player>(seat: Seat, number: number, text: (said: Phrase) => string): Seat {
  const usual = seat.bot ? phrase(`game.hens.${seat.hen as Hen}.name`) : phrase('game.player', { number: number + 1 });
  return seat.name ? seat : { ...seat, name: text(usual) };
}

/** The same object for as long as the value reads the same, so that news of who is away does not redraw the felt. */
export function useSteady<Value>(value: Value): Value {
  const written = JSON.stringify(value ?? null);
  return useMemo(() => (JSON.parse(written) ?? undefined) as Value, [written]);
}

function useSeen(inside: Inside | undefined): Seen | undefined {
  const { text } = useWords();
  const seats = useSteady(inside && toldApart(inside.seats.map((seat, at): SeatNews => withName(seat, at, text))));
  const players = useSteady(seats?.map(({ name, hen, bot }): Player => ({ name, hen, bot })));
  const rules = useSteady(inside?.rules);
  const packed = useSteady(inside?.play?.view);
  const rounds = inside?.play?.rounds;
  const finished = useMemo(
    () => rules && players && unpackRounds(rounds ?? [], rules, players),
    [rounds, rules, players],
  );
  const view = useMemo(() => packed && finished && unpackView(packed, finished), [packed, finished]);
  return useMemo(() => {
    if (!inside || !seats) return undefined;
    const { play } = inside;
    return { ...inside, seats, play: play && view && { at: play.at, game: play.game, counter: play.counter, view } };
  }, [inside, seats, view]);
}

/** News that leaves the finished rounds out keeps the ones that came before. */
function withRounds(news: TableNews, before: TableNews | undefined): TableNews {
  const { inside } = news;
  if (!inside?.play || inside.play.rounds) return news;
  return { ...news, inside: { ...inside, play: { ...inside.play, rounds: before?.inside?.play?.rounds ?? [] } } };
}

/** Watches a table on the hub. The component that calls this needs the id as its key. */
export function useTable(id: string): TableLink {
  const [line, setLine] = useState<Line>('connecting');
  const [news, setNews] = useState<TableNews>();
  const [gone, setGone] = useState(false);
  const [reacted, setReacted] = useState<Reacted>();
  const connection = useRef<Connection>(undefined);

  useEffect(() => {
    const watch = async (): Promise<void> => {
      const answer = await made.ask({ kind: 'watch', table: id });
      if (connection.current === made) setGone(!answer.ok);
    };
    const made = connect({
      line(now) {
        setLine(now);
        if (now === 'open') void watch();
      },
      news: (latest) => setNews((before) => withRounds(latest, before)),
      reaction: setReacted,
    });
    connection.current = made;
    return () => {
      connection.current = undefined;
      made.close();
    };
  }, [id]);

  async function send(command: Command): Promise<Refusal | undefined> {
    const answer = await connection.current?.ask({ kind: 'send', table: id, id: newId(), command });
    if (!answer) return 'unavailable';
    return answer.ok || answer.refusal === 'repeated' ? undefined : answer.refusal;
  }

  const react: TableLink['react'] = (seat, reaction) =>
    void connection.current?.ask({ kind: 'react', table: id, seat, reaction });

  return { id, line, news, gone, seen: useSeen(news?.inside), reacted, send, react };
}
