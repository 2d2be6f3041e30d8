export type Part = string | false | undefined;

/** The parts that are there, with commas between them, a capital and a full stop. */
export function sentence(...parts: Part[]): string {
  const text = parts.filter(Boolean).join(', ');
  return text && `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

export const paragraph = (...sentences: Part[]): string => sentences.filter(Boolean).join(' ');

/** Short facts on one line: "North School · Grade 3". */
export const dotted = (parts: readonly (Part | null)[]): string => parts.filter(Boolean).join(' · ');
