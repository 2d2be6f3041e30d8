import { useMemo, type ReactNode } from 'react';
import { sameTile } from '../../tiles/tile';
import { useWords } from '../../words/useWords';
import { padFor } from '../boards/answerPad';
import { arrange, type Place } from '../boards/arrange';
import { tileColorsPhrase } from '../boards/tileColors';
import type { BoardProps } from '../contract';
import { AnswerPad } from '../runner/AnswerPad';
import { LaidTile } from '../runner/LaidTile';
import styles from './Board.module.css';
import { Easel } from './Easel';
import { belowEasel, easelHeight, NAME_ASPECT } from './layout';
import { nameId, namePhrase, type ColorState } from './rules';

function Naming({ state, limits }: BoardProps<ColorState>): ReactNode {
  const { text } = useWords();
  const { answer, names, solved } = state;
  const pad = padFor(names.length, limits, NAME_ASPECT);
  const height = limits.height - pad.height;
  const place = {
    x: limits.width / 2,
    y: height / 2,
    side: Math.min(280, height / 1.35, limits.width / 2.3),
    angle: 0,
  };
  const answers = names.map((color) => ({
    id: nameId(color),
    text: text(namePhrase(color)),
  }));
  return (
    <>
      <LaidTile tile={answer} place={place} ring={solved} />
      <AnswerPad pad={pad} answers={answers} given={solved ? nameId(answer.high) : undefined} />
    </>
  );
}

function Finding({ state, limits }: BoardProps<ColorState>): ReactNode {
  const { text } = useWords();
  const { dials, tiles, answer, seed, solved } = state;
  const places = useMemo(
    () => arrange(tiles.length, dials, belowEasel(limits, dials), seed),
    [tiles, dials, limits, seed],
  );
  return (
    <>
      {easelHeight(limits, dials) > 0 && <Easel key={seed} state={state} height={easelHeight(limits, dials)} />}
      {tiles.map((tile, index) => (
        <LaidTile
          key={`${seed} ${tile.id}`}
          tile={tile}
          place={places[index] as Place}
          choice={tile.id}
          label={text(tileColorsPhrase(tile))}
          ring={solved && sameTile(tile, answer)}
          className={solved && !sameTile(tile, answer) ? styles.rest : undefined}
        />
      ))}
    </>
  );
}

export default function Board(props: BoardProps<ColorState>): ReactNode {
  return props.state.dials.task === 'name' ? <Naming {...props} /> : <Finding {...props} />;
}
