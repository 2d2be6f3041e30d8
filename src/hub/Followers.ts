import { EventEmitter } from 'node:events';

/** How far a caseload or a channel has come. */
export interface Tidings {
  readonly log: string;
  readonly changes: number;
  /** Only a caseload has these two. */
  readonly letters?: number;
  readonly members?: readonly string[];
  readonly closed?: boolean;
}

/** `from` is the socket that caused it. */
export type Word =
  | { readonly tidings: Tidings; readonly from?: string }
  | { readonly signal: string; readonly log: string; readonly from: string };

/** Passes word of each caseload and channel to the sockets that follow it, on every process. */
export class Followers {
  private readonly emitter = new EventEmitter<Record<string, [Word]>>().setMaxListeners(0);

  constructor(private readonly spread: (word: Word) => void) {}

  get logs(): string[] {
    return this.emitter.eventNames() as string[];
  }

  /** Gives the way to stop. */
  listen(log: string, listener: (word: Word) => void): () => void {
    this.emitter.on(log, listener);
    return () => void this.emitter.off(log, listener);
  }

  announce(word: Word): void {
    this.hear(word);
    this.spread(word);
  }

  hear(word: Word): void {
    this.emitter.emit('tidings' in word ? word.tidings.log : word.log, word);
  }
}
