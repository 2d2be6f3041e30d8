import { expect, test } from 'vitest';
import { ACTIVITIES_AND_LADDERS } from '../../../src/activities/catalog';
import { blocksOf } from '../../../src/therapy/measures/blocks';
import { levelText, taskName } from '../../../src/therapy/wording/names';
import { draftNote, english, itemsFrom, sessionOn, spanish } from '../records';

const OURS = {
  en: /\b(dials?|eased?|boards?|ladders?|strands?|hens?|nests?|(no|faint|smaller) post|wing|the path|fair guess\w*|errorless|check mode|milestones?)\b|: (on|off|true|false)[.,;]|level \d+(?!\d| \(| of )/i,
  es: /\b(dial(es)?|ajustes?|tableros?|escaleras?|gallinas?|nidos?|sin poste|ala|el camino|tanteos?|sin error|modo de|hitos?)\b|: (sí|no)[.,;]|nivel \d+(?!\d| \(| de )/i,
};
/** A phrase's name in place of its words, a gap left unfilled, or a name from the code. */
const RAW = /[a-z]\.[a-z]|\{\{|undefined|NaN|[a-z][A-Z]/;

/** Each level on the screen and with tiles, and the first with each dial at each of its other values. */
function settingsOf({ id: activity, levels, dials }) {
  const changed = Object.entries(dials).flatMap(([dial, values]) =>
    values.map((value, at) => ({ level: null, fitted: at % 2 === 0, dials: { ...levels[0], [dial]: value } })),
  );
  const set = levels.flatMap((dials, at) => ['screen', 'tiles'].map((medium) => ({ level: at + 1, dials, medium })));
  return [...set, ...changed].map((setting) => ({ activity, medium: 'screen', ...setting }));
}

const faults = (language, texts) => texts.filter((text) => OURS[language].test(text) || RAW.test(text));

test.each([
  ['en', english],
  ['es', spanish],
])('in %s, no note has a word of ours, whatever the activity and its settings', (language, writer) => {
  for (const activity of ACTIVITIES_AND_LADDERS) {
    const settings = settingsOf(activity);
    expect(
      faults(
        language,
        settings.map((one) => `${taskName(writer, one)}, ${levelText(writer, one)}.`),
      ),
    ).toEqual([]);

    const [first, second, last] = [settings[0], settings[2], settings.at(-1)];
    const supports = [...(activity.supports?.(last.dials) ?? []), 'highlight', 'idle-wait'];
    const items = [
      ...itemsFrom('IVEMUX', first),
      ...itemsFrom('I', { ...first, guess: true }),
      ...itemsFrom('IM', { ...last, supports, spot: { x: 0.2, y: 0.2 }, incomplete: true }),
      ...itemsFrom('II', { ...second, step: 0 }),
    ];
    const history = [
      sessionOn(3, itemsFrom('I', second)),
      sessionOn(10, items, { steps: [{ activity: 'path', activeMs: 0 }] }),
    ];
    const findings = [{ activity: activity.id, items: 8, excluded: 1, eased: true, level: 2 }];
    const text = draftNote(writer, history[1], blocksOf(history[1], items, history), [], findings);
    expect(faults(language, text.split('\n'))).toEqual([]);
    expect(text).toMatch(/\n(Skills? worked on|Habilidad(es)? trabajadas?): \p{L}/u);
  }
});
