import * as v from 'valibot';
import { joinChannel, type GuestState, type JoinedChannel } from '../../../../remote/channel/guest';
import { advanceSession } from '../../../../session/advance';
import { follow, NOTHING_FOLLOWED, type Player } from '../../../../session/remote/following';
import { EMPTY_LEDGER, reportOf, withChanges, withFiled } from '../../../../session/remote/ledger';
import { SCREEN_VERSION, ToClientSchema, type Direction, type Start } from '../../../../session/remote/messages';
import { sessionFrom } from '../../../../session/remote/start';
import type { SessionControl } from '../../../../session/screens/useSession';
import type { OpenSession } from '../../../../session/session';
import { newListeners } from '../../../../storage/listeners';
import { afterPaint } from '../../../../ui/afterPaint';
import { beginVisit, forgetVisit, keepVisit, type KeptVisit, type Play } from './keptVisit';

const CLOCK_READINGS = 5;
/** A report that the therapist's screen has not filed after this long is sent again. */
const REPEAT_MS = 15_000;

export interface VisitState extends GuestState {
  /** The session as it began or was reloaded. The screen's own copy goes on from there. */
  readonly play?: Play;
  readonly aside: boolean;
  /** It is `ending` until the hub has the last report, and then nothing is left on this device. */
  readonly stage: 'going' | 'ending' | 'over';
}

/** The session on the client's screen. */
export interface Playing extends Pick<SessionControl, 'send' | 'latest'>, Pick<Player, 'point'> {
  /** Is told the number of the last frame that the therapist has seen. */
  onSeen(frame: number): void;
}

/** The client's end of the line. It follows the therapist's directions, and reports all that is played. */
export class Visit {
  private state: VisitState;
  private readonly channel: JoinedChannel;
  private readonly listeners = newListeners();
  private readonly words: Parameters<typeof sessionFrom>[2];
  private readonly twins = new BroadcastChannel('chicken-yard/other-screen');
  private kept: KeptVisit;
  private start: Start | undefined;
  private playing: Playing | undefined;
  /** Those that came before the session was on the screen. */
  private early: Direction[] = [];
  private readings: number[] = [];
  private posted = { number: 0, at: 0 };
  private isPosting = false;
  private isDue = false;

  constructor(kept: KeptVisit, words: Visit['words']) {
    this.words = words;
    this.kept = { ...kept, play: kept.play && resumed(kept.play) };
    const { play } = this.kept;
    const standing = play ? 'in' : 'knocking';
    const stage = play?.followed.ended ? 'ending' : 'going';
    this.state = { line: 'connecting', standing, check: '', hostHere: false, aside: false, stage, play };
    beginVisit(this.kept);
    // A tab that is duplicated has the same visit. Both would play the same items, so the older one gives way.
    this.twins.onmessage = ({ data }) => data === kept.identity && this.finish();
    this.twins.postMessage(kept.identity);
    this.channel = joinChannel(kept.secret, {
      hello: { version: SCREEN_VERSION },
      identity: kept.identity,
      onMessage: (message) => this.hear(message),
      onSignal: (signal) => this.hear(signal),
      onState: (state) => this.follow(state),
    });
    this.report();
  }

  readonly read = (): VisitState => this.state;

  readonly subscribe = this.listeners.add;

  /** The time by the therapist's clock. This device's may be a day off. */
  readonly now = (): number => Date.now() + (this.kept.play?.ahead ?? 0);

  readonly keep = (before: OpenSession, after: OpenSession): void =>
    this.change(({ ledger }) => ({ session: after, ledger: withChanges(ledger, before, after) }));

  readonly signal = (signal: unknown): void => this.channel.signal(signal);

  /** Whether closing the page would lose play. */
  hasUnsent(): boolean {
    const { number = 0, filed = 0 } = this.kept.play?.ledger ?? {};
    return number > Math.max(filed, this.posted.number) && this.state.line !== 'open';
  }

  play(playing: Playing): void {
    this.playing = playing;
    for (const direction of this.early.splice(0)) this.obey(direction);
  }

  /** The page has gone to another address. Offline, what was never sent is kept for when it comes back. */
  leave(): void {
    if (this.hasUnsent()) this.hangUp();
    else this.handIn();
  }

  private show(changes: Partial<VisitState>): void {
    this.state = { ...this.state, ...changes };
    this.listeners.tell();
  }

  private hangUp(): void {
    this.channel.leave();
    this.twins.close();
    this.kept = { ...this.kept, play: undefined };
    this.show({ stage: 'over', play: undefined });
  }

  private finish(): void {
    if (this.state.stage === 'over') return;
    this.hangUp();
    forgetVisit(this.kept);
  }

  /** Ends the visit from this side, with a last report. */
  private handIn(): void {
    const stay = this.kept.play?.session.visit;
    if (stay) this.obey({ kind: 'direction', stay, orders: [], filed: 0, ended: true });
    else this.finish();
  }

  private follow(state: GuestState): void {
    const isBack = state.hostHere && !this.state.hostHere;
    // Nobody could lift her hold while she is out of reach.
    if (!state.hostHere && this.playing?.latest().holds.includes('dialog'))
      this.playing.send({ kind: 'hold', why: 'dialog', on: false });
    this.show(state);
    if (isBack) this.playing?.onSeen(0);
    // A screen whose place another has taken still hands in what it has.
    if (state.standing === 'turnedAway') this.handIn();
    if (state.standing === 'closed' || state.standing === 'badLink') this.finish();
  }

  private hear(sent: unknown): void {
    const { success, output: message } = v.safeParse(ToClientSchema, sent);
    if (!success || this.state.stage === 'over') return;
    if (message.kind === 'start') this.start = message;
    else if (message.live) this.readings = [...this.readings, message.live.now - Date.now()].slice(-CLOCK_READINGS);
    // The reading that was least delayed is the largest.
    const ahead = Math.max(...this.readings);
    const { play } = this.kept;
    if (play && this.readings.length > 0) this.kept = { ...this.kept, play: { ...play, ahead } };
    if (!play && this.start && this.readings.length > 0) this.begin(this.start, ahead);
    if (message.kind !== 'direction') return;
    if (message.ended && !this.kept.play) this.finish();
    else this.obey(message);
  }

  private begin(start: Start, ahead: number): void {
    const session = sessionFrom(start, Date.now() + ahead, this.words);
    const play = { session, ahead, keepsakes: start.keepsakes, followed: NOTHING_FOLLOWED, ledger: EMPTY_LEDGER };
    this.kept = { ...this.kept, play };
    keepVisit(this.kept);
    this.show({ play });
  }

  private obey(direction: Direction): void {
    const { playing } = this;
    const before = this.kept.play?.followed;
    if (!playing || !before) return void this.early.push(direction);
    const { send, point } = playing;
    const followed = follow(before, direction, { session: playing.latest(), now: this.now(), send, point });
    const isNews = followed.obeyed !== before.obeyed || followed.ended !== before.ended;
    const { filed, live } = direction;
    if (isNews || filed > (this.kept.play?.ledger.filed ?? 0) || followed.aside !== before.aside)
      this.change(({ ledger }) => ({
        followed,
        ledger: { ...withFiled(ledger, filed), number: ledger.number + Number(isNews) },
      }));
    const stage = followed.ended ? 'ending' : 'going';
    if (followed.aside !== this.state.aside || stage !== this.state.stage) this.show({ aside: followed.aside, stage });
    if (!live) return;
    playing.onSeen(live.frame);
    if (filed < this.posted.number && performance.now() - this.posted.at > REPEAT_MS)
      this.posted = { number: 0, at: 0 };
    this.report();
  }

  /** An order and what it did are kept together, once both are known. */
  private change(by: (play: Play) => Partial<Play>): void {
    const { play } = this.kept;
    if (!play) return;
    this.kept = { ...this.kept, play: { ...play, ...by(play) } };
    if (this.isDue) return;
    this.isDue = true;
    queueMicrotask(() => {
      this.isDue = false;
      if (this.state.stage !== 'over') keepVisit(this.kept);
      // Encrypting waits until the tap has been answered.
      void (document.hidden ? Promise.resolve() : afterPaint()).then(() => this.report());
    });
  }

  /** One report is on its way at a time, so an outage leaves one to catch up with and not hundreds. */
  private report(): void {
    const { play } = this.kept;
    if (!play || this.isPosting) return;
    const { session, ledger, followed } = play;
    if (ledger.number <= Math.max(ledger.filed, this.posted.number)) return followed.ended ? this.finish() : undefined;
    this.isPosting = true;
    const report = reportOf(session, ledger, followed);
    this.channel.post(report).then(
      () => {
        [this.isPosting, this.posted] = [false, { number: ledger.number, at: performance.now() }];
        this.report();
      },
      // A log that is full must not stop the filing. The report goes as a signal, again at each beat until it is filed.
      () => {
        this.isPosting = false;
        this.channel.signal(report);
      },
    );
  }
}

/** The time that a reload took is no playing time, and a look at a memory board is not given twice. */
function resumed(play: Play): Play {
  const before = play.session;
  const held = advanceSession(before, { kind: 'hold', why: 'background', on: true, now: before.now });
  const session = (['pause', 'dialog', 'background'] as const).reduce(
    (last, why) => advanceSession(last, { kind: 'hold', why, on: false, now: Date.now() + play.ahead }),
    held,
  );
  return { ...play, session, ledger: withChanges(play.ledger, before, session) };
}
