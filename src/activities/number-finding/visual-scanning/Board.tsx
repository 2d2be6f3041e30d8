import type { CSSProperties, ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Icon } from '../../../ui/art/Icon';
import { DominoShape } from '../../../ui/tile/Domino';
import { useWords } from '../../../words/useWords';
import type { Place } from '../../boards/arrange';
import type { BoardProps } from '../../contract';
import { Choice } from '../../runner/Choice';
import { SearchBoard } from '../../runner/search/SearchBoard';
import { At } from '../../sheets/parts';
import { useHens } from '../../runner/useHens';
import styles from './Board.module.css';
import { Flower } from './Flower';
import { bedOf, placesOf, sideOfAnchor } from './layout';
import type { ScanState } from './levels';
import { ANCHOR, BED } from './rules';

const FLOWER = <Flower className={styles.flower} />;
const CHEVRONS = [0, 1, 2];

/** A furrow for each row of tiles. Scattered tiles have none to follow. */
function Furrows({ places }: { places: readonly Place[] }): ReactNode {
  const rows = [...new Map(places.map((place) => [place.y, place])).values()];
  return rows.map(({ y, side, angle }) => {
    const height = side * (angle % 180 === 0 ? 0.62 : 1.3);
    return <div key={y} className={styles.furrow} style={{ top: y - height / 2, height }} />;
  });
}

/** The anchor. While it waits to be touched it is a button, and afterwards it still marks the edge. */
function Post({ waiting, side }: { waiting: boolean; side: 'left' | 'right' }): ReactNode {
  const { t } = useWords();
  const post = (
    <span className={styles.post}>
      {CHEVRONS.map((at) => (
        <Icon key={at} name={side === 'left' ? 'next' : 'back'} />
      ))}
    </span>
  );
  if (!waiting) return <div className={styles.edge}>{post}</div>;
  return (
    <Choice id={ANCHOR} className={styles.edge} label={t('visualScanning.anchor')}>
      {post}
    </Choice>
  );
}

function FaceDown({ places }: { places: readonly Place[] }): ReactNode {
  const { t } = useWords();
  return (
    <>
      <svg className={styles.backs} aria-hidden>
        {places.map((place, at) => (
          <At key={at} place={place}>
            <DominoShape angle={place.angle} />
          </At>
        ))}
      </svg>
      <Choice id={BED} className={styles.tooSoon} label={t('visualScanning.faceDown')} />
    </>
  );
}

/** A garden bed, with a red post at the neglected edge. */
export default function Board({ state, limits }: BoardProps<ScanState>): ReactNode {
  const settings = useSettings();
  const { dials, faceUp } = state;
  const places = placesOf(state, limits);
  const { left, width, height } = bedOf(dials, limits);
  const side = sideOfAnchor(dials, settings.side);
  const playful = useHens();
  const scene = { height, '--tall': `${height}px`, '--margin': `${left}px` } as CSSProperties;

  return (
    <SearchBoard state={state} limits={limits} places={faceUp ? places : []} foundMark={playful ? FLOWER : undefined}>
      <div className={styles.garden} style={scene} data-anchor={side} data-strength={dials.anchor}>
        <div className={styles.bed} style={{ left, width }}>
          {dials.layout !== 'scattered' && <Furrows places={places} />}
        </div>
        {!faceUp && <FaceDown places={places} />}
        {dials.anchor !== 'none' && <Post waiting={!faceUp} side={side} />}
      </div>
    </SearchBoard>
  );
}
