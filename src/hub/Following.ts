import type { Refusal } from '../remote/protocol';
import type { Followers, Tidings, Word } from './Followers';
import type { Visitor } from './serving';

interface Followed {
  readonly log: string;
  /** The member that the socket asked as, if the log is a caseload's. */
  readonly member: string | undefined;
  /** How many of each the socket knows of. */
  changes: number;
  letters: number;
  stop(): void;
}

/** The one caseload, or the one channel, that a socket is told about. */
export class Following {
  private followed: Followed | undefined;

  constructor(
    private readonly followers: Followers,
    private readonly visitor: Visitor,
    private readonly eventOfChange: 'changed' | 'posted',
  ) {}

  get log(): string | undefined {
    return this.followed?.log;
  }

  /** Reads the log, and follows it unless that is refused. What happens during the reading is not missed. */
  async after<Result extends { readonly tidings: Tidings }>(
    { log, member }: { log: string; member?: string },
    read: () => Promise<Result | Refusal>,
  ): Promise<Result | Refusal> {
    const meanwhile: Word[] = [];
    const stopNoting = this.followers.listen(log, (word) => 'tidings' in word && meanwhile.push(word));
    const result = await read().finally(stopNoting);
    if (typeof result === 'string') return result;
    const { changes, letters = 0 } = result.tidings;
    // A socket that has only pulled must still be told of a letter, and the other way around.
    const before = this.followed?.log === log ? this.followed : { changes, letters };
    this.end();
    const followed: Followed = {
      log,
      member,
      changes: Math.min(changes, before.changes),
      letters: Math.min(letters, before.letters),
      stop: this.followers.listen(log, (word) => this.hear(followed, word)),
    };
    this.followed = followed;
    for (const word of meanwhile) this.hear(followed, word);
    return result;
  }

  end(): void {
    this.followed?.stop();
    this.followed = undefined;
  }

  private hear(followed: Followed, word: Word): void {
    if (followed !== this.followed) return;
    const { socket, send } = this.visitor;
    if ('signal' in word) return void (word.from !== socket && send.signal(word.signal));
    const { changes, letters = 0, members, closed } = word.tidings;
    if (changes > followed.changes) {
      // A socket's own change may overtake word of an earlier one from another process.
      if (word.from !== socket || changes > followed.changes + 1) send[this.eventOfChange]();
      followed.changes = changes;
      if (closed || (followed.member && !members?.includes(followed.member))) return this.end();
    }
    if (letters > followed.letters) {
      followed.letters = letters;
      send.mail();
    }
  }
}
