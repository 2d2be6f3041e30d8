const REASONS = {
  tooLarge: 'The message is too large for a channel.',
  full: 'The channel is full.',
  closed: 'The channel is closed, or this device has left it.',
  nobody: 'No guest has been let in.',
  refused: 'The hub refused the message.',
};

/** Why a message was not posted. Unless the reason is `closed`, later messages can still go. */
export class ChannelError extends Error {
  readonly reason: keyof typeof REASONS;

  constructor(reason: keyof typeof REASONS) {
    super(REASONS[reason]);
    this.reason = reason;
  }
}
