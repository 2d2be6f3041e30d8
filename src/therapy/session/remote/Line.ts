import * as v from 'valibot';
import { hostChannel, type HostedChannel, type HostState, type Knock } from '../../../remote/channel/host';
import { linkSecretOf } from '../../../remote/channel/secrets';
import { amendmentIn } from '../../../session/remote/amendments';
import { directionOf, isNews, newStay, withGames, withOrder, withReport } from '../../../session/remote/directing';
import { ReportSchema, type Command, type Direction, type Mark, type Report } from '../../../session/remote/messages';
import { readReport } from '../../../session/remote/readReport';
import { startFor, stepsToShow } from '../../../session/remote/start';
import type { SessionControl } from '../../../session/screens/useSession';
import { newId } from '../../../storage/id';
import { newListeners } from '../../../storage/listeners';
import type { Keepsakes } from '../../../storage/records/keepsakes';
import { fileInStored, keepFlock } from './filing';
import { forgetLine, keepLine, linesKey, onKeptChange, tabHolding, type KeptLine } from './keptLines';
import { FrameSchema, type Frame } from './mirror/frame';

const BEAT_MS = 2000;
/** The client's screen stops sending frames unless it hears that they arrive. */
const FRAMES_A_BEAT = 5;

type Stay = KeptLine['stays'][string];

/** The session on the therapist's screen. */
export interface Running extends Pick<SessionControl, 'send' | 'now' | 'latest'> {
  keepsakes(): Keepsakes;
}

export interface LineState extends HostState, Pick<KeptLine, 'recordId' | 'remote' | 'parted'> {
  readonly knocks: readonly Knock[];
  /** That of the screen which has been let in. */
  readonly stay?: Stay;
  readonly frame?: Frame;
  /** Why this page no longer holds the line. */
  readonly over?: 'closed' | 'otherTab' | 'hungUp';
}

/** The therapist's end of the line to a client's screen. It can outlast the session, to file the last of its items. */
export class Line {
  readonly secret: string;
  private state: LineState;
  private readonly tab = newId();
  private readonly key = linesKey();
  private readonly channel: HostedChannel;
  private readonly listeners = newListeners();
  private readonly stops: (() => void)[];
  private guest: string | undefined;
  private held = false;
  private starting: string | undefined;
  private filing = Promise.resolve();
  private kept: KeptLine;
  private running: Running | undefined;

  constructor(kept: KeptLine, running?: Running) {
    const { id, hosting, recordId, remote, parted, until } = kept;
    [this.kept, this.running] = [kept, running];
    this.secret = linkSecretOf(hosting);
    const unconnected = { line: 'connecting', ready: false, guestHere: false, closed: false } as const;
    this.state = { ...unconnected, recordId, remote, parted, knocks: [] };
    keepLine(kept, this.tab, this.key);
    this.channel = hostChannel(hosting, {
      minutes: Math.max(1, Math.floor((until - Date.now()) / 60_000)),
      onKnocks: (knocks) => (this.kept.parted ? knocks.forEach(({ id }) => this.turnAway(id)) : this.show({ knocks })),
      onAdmitted: (guest) => this.welcome(guest),
      onMessage: (message, { guest }) => this.hear(message, guest),
      onSignal: (signal) => this.see(signal),
      onState: (state) => this.follow(state),
    });
    const timer = setInterval(() => this.beat(), BEAT_MS);
    this.stops = [() => clearInterval(timer), onKeptChange(id, () => this.isHeld())];
  }

  readonly read = (): LineState => this.state;

  readonly subscribe = this.listeners.add;

  admit(guest: string): void {
    this.channel.admit(guest);
    this.start();
  }

  turnAway(guest: string): void {
    this.channel.turnAway(guest);
  }

  order(command: Command, seen: Mark): void {
    const { guest, running } = this;
    if (!guest || !running) return;
    this.changeStay(guest, (stay) => withOrder(stay, { command, seen, time: running.now() }));
    const amendment = amendmentIn({ command, seen });
    if (amendment) running.send({ kind: 'amend', seat: running.latest().seats[0].number, ...amendment });
    this.tell();
  }

  /** Covers the client's board and stops its clock, while one of her dialogs is open. */
  hold(on: boolean): void {
    this.held = on;
    this.beat();
  }

  /** Tells the client's screen how things stand now. */
  beat(): void {
    const { stay, frame, guestHere, over } = this.state;
    if (!stay || !guestHere || over) return;
    const direction = directionOf(stay, this.kept.parted !== undefined);
    const session = this.running?.latest();
    const now = this.running?.now() ?? Date.now();
    const live = { now, held: this.held, aside: session?.step !== undefined, frame: frame?.number ?? 0 };
    this.channel.signal({ ...direction, live, steps: session && stepsToShow(session) } satisfies Direction);
  }

  /** Sends the client's screen away. The line stays until that screen has handed in all that it has. */
  part(parted: NonNullable<KeptLine['parted']>): void {
    if (this.kept.parted || this.state.over) return;
    this.running = undefined;
    this.keep({ parted });
    if (this.isDone()) this.close();
    else this.tell();
  }

  /** The line is still kept, and can be taken up again. */
  hangUp(over: LineState['over'] = 'hungUp'): void {
    if (this.state.over) return;
    this.channel.leave();
    for (const stop of this.stops) stop();
    this.show({ over });
  }

  /** A screen that was replaced while it was offline may still come back with items, so each is waited for. */
  private isDone(): boolean {
    return this.kept.parted !== undefined && Object.values(this.kept.stays).every(({ handedIn }) => handedIn);
  }

  private close(): void {
    void this.channel.close();
    forgetLine(this.kept.id);
    this.hangUp('closed');
  }

  private show(changes: Partial<LineState>): void {
    const stay = this.guest === undefined ? undefined : this.kept.stays[this.guest];
    this.state = { ...this.state, ...changes, stay, parted: this.kept.parted };
    this.listeners.tell();
  }

  /** Two tabs would give their orders the same numbers, so the later tab takes the line over. */
  private isHeld(): boolean {
    if (tabHolding(this.kept.id) !== this.tab) this.hangUp('otherTab');
    return !this.state.over;
  }

  private keep(changes: Partial<KeptLine>): void {
    if (!this.isHeld()) return;
    this.kept = { ...this.kept, ...changes };
    keepLine(this.kept, this.tab, this.key);
    this.show({});
  }

  private changeStay(guest: string, change: (stay: Stay) => Partial<Stay>): void {
    const stay = this.kept.stays[guest] ?? { ...newStay(newId()), started: false };
    this.keep({ stays: { ...this.kept.stays, [guest]: { ...stay, ...change(stay) } } });
  }

  /** Also by the log, where it waits for a screen that is away. What cannot be posted goes with the next beat. */
  private tell(): void {
    const { stay } = this.state;
    this.beat();
    if (stay) this.channel.post(directionOf(stay, this.kept.parted !== undefined)).catch(() => undefined);
  }

  private welcome(guest: string): void {
    this.guest = guest;
    this.changeStay(guest, () => ({}));
    this.show({ frame: undefined });
  }

  private follow(state: HostState): void {
    const wasReady = this.state.ready;
    this.show(state);
    if (state.closed) this.filing = this.filing.then(() => this.close());
    else if (state.ready && !wasReady && this.kept.parted) this.tell();
    else if (state.ready) this.start();
    this.beat();
  }

  private start(): void {
    const { guest, running } = this;
    const { stay } = this.state;
    if (!guest || !running || !stay || stay.started || this.starting === guest) return;
    this.starting = guest;
    const session = running.send({ kind: 'other-screen', remote: this.kept.remote });
    this.changeStay(guest, (latest) => withGames(latest, session.games));
    this.channel.post(startFor(session, stay.stay, running.keepsakes())).then(
      () => this.changeStay(guest, () => ({ started: true })),
      () => (this.starting = undefined),
    );
  }

  private see(signal: unknown): void {
    const { success, output: frame } = v.safeParse(FrameSchema, signal);
    if (!success && this.guest) this.hear(signal, this.guest);
    if (!success || frame.stay !== this.state.stay?.stay) return;
    this.show({ frame });
    if (frame.number % FRAMES_A_BEAT === 0) this.beat();
  }

  private hear(message: unknown, guest: string): void {
    const { success, output: report } = v.safeParse(ReportSchema, message);
    if (!success) return;
    // A report that cannot be filed stays in the hub's log, for when the line is taken up again.
    this.filing = this.filing.then(() => this.file(report, guest)).catch(() => this.hangUp());
  }

  private async file(report: Report, guest: string): Promise<void> {
    const stay = this.kept.stays[guest];
    if (!this.isHeld() || !stay || !isNews(stay, report)) return;
    // Noted first, so that a reload in the middle of saving finds either revision to be this screen's.
    this.changeStay(guest, (latest) => withGames(latest, report.games));
    const { running } = this;
    const before = running?.latest();
    const played = before && running && readReport(before, report, running.now(), stay, guest !== this.guest);
    const after = played && running.send({ kind: 'played', played });
    if (before && after && !after.lapsed) keepFlock(before, after);
    else await fileInStored(this.kept.recordId, report, stay);
    this.changeStay(guest, (latest) => withReport(latest, report));
    if (this.isDone()) this.close();
    else this.beat();
  }
}
