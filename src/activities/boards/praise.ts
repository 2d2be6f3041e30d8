/** Short words for a right answer, to be used in turn. */
export const PRAISE = ['runner.say.right.a', 'runner.say.right.b', 'runner.say.right.c'] as const;
