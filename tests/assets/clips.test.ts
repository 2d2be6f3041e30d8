import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { clipTexts } from '../../scripts/spoken-text';
import { ACTIVITIES_AND_LADDERS } from '../../src/activities/catalog';
import { dealBoard } from '../../src/activities/run/deal';
import en from '../../src/assets/locales/en';
import es from '../../src/assets/locales/es';
import { readWithClips, sentencesOf, type ClipIndex } from '../../src/ui/sound/clipWords';
import { LIMITS } from '../activities/limits';
import { textOf } from '../words/translators';

/** The first prompt and tip of every level, and the answer to each choice. */
const PHRASES = ACTIVITIES_AND_LADDERS.flatMap((activity) =>
  activity.levels.flatMap((_, index) => {
    const { state } = dealBoard({ activity, seed: index }, { level: index + 1 }, LIMITS.landscape, 0);
    const turn = activity.turn(state);
    if (turn.kind !== 'choose') return [turn.prompt];
    const replies = turn.choices.map(
      (id) => activity.step(state, { kind: 'choose', id }, LIMITS.landscape).feedback ?? [],
    );
    return [turn.prompt, turn.tip, ...replies.flat()];
  }),
);

describe.each(Object.entries({ en, es }))('the %s clips', (language, locale) => {
  const { clips } = JSON.parse(readFileSync(`src/assets/speech/${language}.json`, 'utf8')) as ClipIndex;

  test('cover every spoken string (if not, run `npm run clips`)', () => {
    expect([...clipTexts(locale).keys()].filter((name) => !Object.hasOwn(clips, name))).toEqual([]);
  });

  test('say every word of the activities’ prompts and feedback', () => {
    const sentences = new Set(PHRASES.flatMap((said) => sentencesOf(textOf(said, language))));
    const hasClip = (name: string) => Object.hasOwn(clips, name);
    expect(sentences.size).toBeGreaterThan(100);
    expect([...sentences].filter((sentence) => readWithClips(sentence, hasClip).skipped.length > 0)).toEqual([]);
  });

  test('each begin with an MP3 frame, and are not empty', () => {
    const sound = readFileSync(`src/assets/speech/${language}.mp3`);
    const broken = Object.entries(clips).filter(
      ([, [start, bytes]]) => bytes < 250 || start + bytes > sound.length || sound.readUInt16BE(start) >> 5 !== 0x7ff,
    );
    expect(broken).toEqual([]);
  });
});
