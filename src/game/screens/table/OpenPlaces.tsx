import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { TARGET_MIN } from '../../../settings/sizes';
import { Icon } from '../../../ui/art/Icon';
import { Target } from '../../../ui/input/Target';
import { useTextSize } from '../../../ui/theme/useTextSize';
import { Half } from '../../../ui/tile/Domino';
import { useWords } from '../../../words/useWords';
import { isFoot } from '../../rules/table';
import type { Size } from './camera';
import { CARD_GAP, cardGrid, shareFelt } from './cards';
import { Flight } from './Flight';
import { FootPicture } from './FootPicture';
import { onePerNumber, type Ghost } from './places';
import { placeName, PlaceTarget } from './PlaceTarget';
import { Scene } from './Scene';
import { mapPicture, spareMap } from './spare';
import styles from './TableView.module.css';
import { useCamera } from './useCamera';
import type { PictureProps } from './WholeTable';

const PADDING = 8;

interface CardProps extends Pick<PictureProps, 'onPlace'> {
  ghost: Ghost;
  size: Size;
  className: string | undefined;
  children: ReactNode;
}

function Card({ ghost, onPlace, size, ...rest }: CardProps): ReactNode {
  const { text } = useWords();
  return onPlace ? (
    <PlaceTarget ghost={ghost} label={text(placeName(ghost))} onPlace={onPlace} style={size} data-card="" {...rest} />
  ) : (
    <div style={size} data-card="" {...rest} />
  );
}

function NumberCards({
  numbers,
  room,
  onPlace,
}: { numbers: Ghost[]; room: Size } & Pick<PictureProps, 'onPlace'>): ReactNode {
  const { t } = useWords();
  const [turns, setTurns] = useState(0);
  const { columns, side, cells } = cardGrid(numbers.length, room, TARGET_MIN[useSettings().size]);
  const size = { width: side, height: side };

  // When they cannot all be shown, a selected tile brings up its own numbers.
  const fitting = numbers.filter(({ state }) => state !== 'misfit');
  const wanted = numbers.length > cells && fitting.length > 0 ? fitting : numbers;
  const perPage = wanted.length > cells ? cells - 1 : cells;
  const first = (turns % Math.ceil(wanted.length / perPage)) * perPage;

  return (
    <div className={styles.cards} style={{ width: columns * (side + CARD_GAP) - CARD_GAP, gap: CARD_GAP }}>
      {wanted.slice(first, first + perPage).map((ghost) => (
        <Card key={ghost.piece.needs} ghost={ghost} onPlace={onPlace} size={size} className={styles.card}>
          <span className={styles.number} data-state={ghost.state}>
            <Half number={ghost.piece.needs} />
          </span>
        </Card>
      ))}
      {wanted.length > cells && (
        <Target look="bare" className={styles.tool} label={t('table.say.more')} onActivate={() => setTurns(turns + 1)}>
          <Icon name="next" />
        </Target>
      )}
    </div>
  );
}

/** Only the numbers that can be played on now, large, beside a small map that leads to the whole table. */
export function OpenPlaces({
  pieces,
  ghosts,
  newest,
  arrival,
  size,
  onPlace,
  onSwitch,
  onSpare,
}: PictureProps): ReactNode {
  const { t } = useWords();
  const numbers = onePerNumber(ghosts);
  const inner = { width: size.width - 2 * PADDING, height: size.height - 2 * PADDING };
  const { cards, map } = shareFelt(numbers.length, inner, TARGET_MIN[useSettings().size]);
  const em = useTextSize();
  const spare = spareMap(map, inner, em);
  const picture = mapPicture(map, spare, em);
  const camera = useCamera(pieces, ghosts, picture);
  useEffect(() => onSpare?.(spare), [onSpare, spare]);
  const frame = useRef<HTMLSpanElement>(null);
  const [first] = numbers;
  const foot = first && numbers.length === 1 && (!first.place || isFoot(first.place)) ? first : undefined;

  return (
    <div className={styles.places} data-map={map.width < inner.width ? 'beside' : 'above'} style={{ padding: PADDING }}>
      <div className={styles.cards} style={cards}>
        {foot ? (
          <Card ghost={foot} onPlace={onPlace} size={cards} className={styles.card}>
            <FootPicture pieces={pieces} next={foot} room={cards} />
          </Card>
        ) : (
          <NumberCards numbers={numbers} room={cards} onPlace={onPlace} />
        )}
      </div>
      <Target
        look="bare"
        className={styles.map}
        style={map}
        data-scan-last
        label={t('table.say.showTable')}
        onActivate={() => onSwitch?.()}
      >
        <span ref={frame} className={styles.picture} style={picture} data-map-picture="">
          <Scene pieces={pieces} ghosts={ghosts} newest={newest} camera={camera} arriving={arrival?.piece.tile?.id} />
        </span>
        <Icon name="fit" className={styles.mapIcon} />
      </Target>
      {arrival && <Flight key={arrival.piece.tile?.id} arrival={arrival} camera={camera} frame={frame} />}
    </div>
  );
}
