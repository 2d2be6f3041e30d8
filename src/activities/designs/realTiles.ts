import type { Random } from '../../tiles/random';
import { phrase } from '../../words/phrase';
import { trimmed, type Grid } from '../boards/flatDesign';
import { layOut, type Call, type Kit } from '../realTiles';
import { designOf, drawTiles, gridsFor } from './deal';
import type { DesignDials } from './levels';
import { viewPrompt } from './teaching';
import { viewed, viewFor } from './views';

const DESIGNS_IN_A_KIT = 8;
const STUDY_MS_A_TILE = 5000;

/** Every design is made from the same few tiles, so one set-up lasts the run. */
export function kit(dials: DesignDials, random: Random): Kit {
  const tiles = drawTiles(dials, random);
  const calls = Array.from({ length: DESIGNS_IN_A_KIT }, (): Call => {
    const view = viewFor(dials, random);
    const answers = random.shuffle(tiles).slice(0, dials.tiles);
    const design = trimmed(designOf(answers, gridsFor(dials)[0] as Grid, view, random));
    return {
      prompt: viewPrompt(view),
      asked: `${dials.task} ${answers.map(({ id }) => id).join(' ')}`,
      design,
      built: viewed(design, view),
      answers,
      items: dials.tiles,
      ...(!dials.colored && { look: 'uncolored' }),
      ...(dials.task === 'memory' && { prompt: phrase('designs.say.study'), glanceMs: STUDY_MS_A_TILE * dials.tiles }),
    };
  });
  const scoring = phrase(dials.turning ? 'designs.tiles.scoreTurn' : 'designs.tiles.score');
  const waiting = dials.task === 'memory' ? [phrase('designs.tiles.wait')] : [];
  return { tiles, setUp: [...layOut('grid'), ...waiting, scoring], calls };
}
