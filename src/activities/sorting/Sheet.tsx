import type { ReactNode } from 'react';
import { includesTile } from '../../tiles/tile';
import { PhraseText } from '../../ui/PhraseText';
import { Domino } from '../../ui/tile/Domino';
import { phrase } from '../../words/phrase';
import type { Area } from '../boards/arrange';
import { AnswerBox, Drawing, lookOf, Prompt, SheetTile, TilesToCircle } from '../sheets/parts';
import { perPageFor, type SheetProps, type Worksheet } from '../sheets/worksheet';
import type { SortingDials } from './levels';
import { belongs, nestNotation, type Nest } from './nests';
import { sorting, toSort, type SortingState } from './rules';
import styles from './Sheet.module.css';
import { nestPhrase } from './teaching';

const LETTERS = 'ABCD';

const letterOf = ({ rounds }: SortingState, nest: Nest): string =>
  LETTERS.charAt(rounds.flat().map(nestNotation).indexOf(nestNotation(nest)));

function Nests({ state, answers }: Omit<SheetProps<SortingState>, 'area'>): ReactNode {
  const { dials, rounds, clues } = state;
  const nests = rounds.flat();
  return (
    <div className={styles.nests} style={{ gridTemplateColumns: `repeat(${nests.length === 3 ? 3 : 2}, 1fr)` }}>
      {nests.map((nest, at) => (
        <div key={at} className={styles.nest} data-nest={letterOf(state, nest)}>
          <b>{letterOf(state, nest)}</b>
          {clues
            .filter((tile) => belongs(tile, nest))
            .map((tile) => (
              <Domino key={tile.id} className={styles.clue} tile={tile} flat picture {...lookOf(dials)} />
            ))}
          {(answers || dials.rule !== 'hidden') && (
            <span>
              <PhraseText phrase={nestPhrase(nest)} colored={false} />
            </span>
          )}
        </div>
      ))}
    </div>
  );
}

/** The columns that make `count` cells of this length as big as can be, and the tiles' side then. */
function gridFor(count: number, length: number, { width, height }: Area): { columns: number; side: number } {
  return [1, 2, 3, 4]
    .map((columns) => ({
      columns,
      side: Math.min(width / (columns * length), height / (Math.ceil(count / columns) * 1.3)),
    }))
    .reduce((best, grid) => (grid.side > best.side ? grid : best));
}

/** Each tile with a box for its nest's letter, and a second box if the rule changes. */
function TilesToLetter({ state, area: whole, answers }: SheetProps<SortingState>): ReactNode {
  const { dials, tiles, rounds } = state;
  const area = { ...whole, height: whole.height * 0.72 };
  const length = 2.5 + rounds.length * 0.9;
  const { columns, side } = gridFor(tiles.length, length, area);
  return (
    <Drawing area={area} clutter={dials.clutter}>
      {tiles.map((tile, at) => {
        const x = ((at % columns) + 0.5) * (area.width / columns) - rounds.length * 0.45 * side;
        const y = (Math.floor(at / columns) + 0.5) * (area.height / Math.ceil(tiles.length / columns));
        return (
          <g key={tile.id}>
            <SheetTile tile={tile} place={{ x, y, side, angle: 0 }} {...lookOf(dials)} />
            {rounds.map((nests, round) => (
              <AnswerBox
                key={round}
                place={{ x: x + (1.5 + 0.9 * round) * side, y, side: 0.8 * side, angle: 0 }}
                answer={answers && letterOf(state, nests.find((nest) => belongs(tile, nest)) as Nest)}
              />
            ))}
          </g>
        );
      })}
    </Drawing>
  );
}

function Problem(props: SheetProps<SortingState>): ReactNode {
  const { state, area, answers } = props;
  const { dials, tiles, seed } = state;
  const { prompt, promptLook } = sorting.turn(state);
  if (dials.nests > 1) {
    const special =
      dials.rule === 'hidden' || dials.rule === 'changing' ? phrase(`print.sheet.${dials.rule}`) : undefined;
    return (
      <>
        <Prompt phrase={special ?? prompt} />
        <Nests state={state} answers={answers} />
        <TilesToLetter {...props} />
      </>
    );
  }
  return (
    <>
      <Prompt phrase={prompt} {...promptLook} />
      <Drawing area={area} clutter={dials.clutter}>
        <TilesToCircle
          tiles={tiles}
          how={dials}
          area={area}
          seed={seed}
          right={answers && ((tile) => includesTile(toSort(state), tile))}
          {...lookOf(dials)}
        />
      </Drawing>
    </>
  );
}

export default {
  perPage: ({ nests, tiles }) => (nests === 1 ? perPageFor(tiles) : tiles <= 6 ? 2 : 1),
  how: ({ nests }) => (nests === 1 ? 'print.how.circleAll' : 'print.how.writeLetter'),
  Problem,
} satisfies Worksheet<SortingDials, SortingState>;
