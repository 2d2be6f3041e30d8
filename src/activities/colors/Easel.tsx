import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import { COLOR_VALUES, colorOf } from '../../tiles/colors';
import { Chicken } from '../../ui/art/Chicken';
import { Icon } from '../../ui/art/Icon';
import { Swatch } from '../../ui/tile/Swatch';
import styles from './Board.module.css';
import type { ColorState } from './rules';

/** Shows the colors in question, as far as the task allows, beside a white hen whom the right answer paints. */
export function Easel({ state, height }: { state: ColorState; height: number }): ReactNode {
  const { look, palette } = useSettings();
  const { dials, wanted, barred, answer, solved } = state;
  const pictured = solved || dials.task === 'match' || (dials.picture && ['but', 'none'].includes(dials.task));
  const paint = solved ? colorOf(wanted ?? answer.high, palette) : undefined;
  const told = [...(wanted ? [wanted] : []), ...barred];
  const cards = pictured || told.length === 1 ? told : [];
  return (
    <div className={styles.easel} style={{ height, fontSize: height * (told.length > 2 ? 0.55 : 0.74) }} aria-hidden>
      {look === 'playful' && (
        <Chicken className={solved ? styles.painted : styles.hen} {...(paint && { color: COLOR_VALUES[paint] })} />
      )}
      {cards.map((color, index) => (
        <span key={index} className={styles.card}>
          {pictured ? <Swatch number={color} /> : <span className={styles.unknown}>?</span>}
          {pictured && color !== wanted && <Icon name="close" className={styles.barred} />}
        </span>
      ))}
    </div>
  );
}
