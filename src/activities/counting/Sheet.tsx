import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { otherHalf, tileOf, type Tile } from '../../tiles/tile';
import { DominoShape } from '../../ui/tile/Domino';
import type { FaceOptions } from '../../ui/tile/HalfFace';
import { phrase } from '../../words/phrase';
import { arrange, type Area, type Place } from '../boards/arrange';
import { AnswerBox, At, Drawing, IN_ROWS, Prompt, TilesToCircle, WordsToCircle } from '../sheets/parts';
import type { SheetProps, Worksheet } from '../sheets/worksheet';
import type { CountingDials } from './levels';
import { counting, isTouched, type CountingState } from './rules';

const lonePlace = (area: Area): Place => arrange(1, IN_ROWS, area, 0)[0] as Place;

function CoveredTile({ shown, area, ...look }: { shown: number; area: Area } & FaceOptions): ReactNode {
  return (
    <At place={lonePlace(area)}>
      <g data-shown={shown}>
        <DominoShape tile={tileOf(0, shown)} angle={180} flat picture {...look} />
      </g>
      <text transform="scale(0.01)" x={50} y={26} fontSize={74} fontWeight={700} textAnchor="middle">
        ?
      </text>
    </At>
  );
}

function Problem({ state, area, answers }: SheetProps<CountingState>): ReactNode {
  const { face } = useSettings();
  const { dials, tiles, numerals, answer } = state;
  // A numeral on the tile would be the answer.
  const look: FaceOptions = { face: face === 'shapes' ? face : 'pips', colored: dials.colored };
  const justCounts = isTouched(dials) || dials.task === 'glance';
  const prompt = <Prompt phrase={justCounts ? phrase('counting.say.ask.numeral') : counting.turn(state).prompt} />;
  const half = { ...area, width: area.width / 2 };
  const laid = (within: Area, right: false | ((tile: Tile) => boolean) = false): ReactNode => (
    <TilesToCircle tiles={tiles} how={IN_ROWS} area={within} seed={0} right={right} {...look} />
  );

  if (numerals.length === 0) {
    return (
      <>
        {prompt}
        <Drawing area={area} clutter={dials.clutter}>
          {dials.task === 'more' ? laid(area, answers && ((tile) => tile.high === answer)) : laid(half)}
          {dials.task === 'touch' && (
            <AnswerBox place={lonePlace({ ...half, left: half.width })} answer={answers && answer} />
          )}
        </Drawing>
      </>
    );
  }
  return (
    <>
      {prompt}
      <WordsToCircle words={numerals.map(String).map((id) => ({ id, text: id }))} right={answers && String(answer)}>
        <Drawing area={half} clutter={dials.clutter}>
          {dials.task === 'missing' ? (
            <CoveredTile shown={otherHalf(tiles[0] as Tile, answer)} area={half} {...look} />
          ) : (
            laid(half)
          )}
        </Drawing>
      </WordsToCircle>
    </>
  );
}

export default {
  perPage: ({ task }) => (task === 'hand' ? 3 : 5),
  how({ task }) {
    if (task === 'touch') return 'print.how.countAndWrite';
    if (task === 'glance') return 'print.how.glance';
    return task === 'more' ? 'print.how.circleOne' : 'print.how.circleNumber';
  },
  Problem,
} satisfies Worksheet<CountingDials, CountingState>;
