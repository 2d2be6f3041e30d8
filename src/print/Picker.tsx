import type { ReactNode } from 'react';
import { ACTIVITY_IDS, linkTo, MORE_LADDER_IDS, skillOfLadder, STRAND_IDS } from '../activities/ids';
import { activityName } from '../activities/naming';
import { ActivityPicture } from '../activities/pictures/ActivityPicture';
import { findWorksheet } from '../activities/sheets/worksheets';
import { tileOf } from '../tiles/tile';
import { goTo, useQuery } from '../ui/address';
import { Chicken } from '../ui/art/Chicken';
import { Target } from '../ui/input/Target';
import { Page } from '../ui/Page';
import { DominoShape } from '../ui/tile/Domino';
import { useWords } from '../words/useWords';
import { withPrinting } from './link';
import styles from './Picker.module.css';

const tileAt = (x: number, y: number, low: number, high: number, side = 22): ReactNode => (
  <g transform={`translate(${x} ${y}) scale(${side})`}>
    <DominoShape tile={tileOf(low, high)} flat picture />
  </g>
);

/** Each picture is drawn on a page of 130 × 144. */
const PICTURES = {
  cards: (
    <>
      <path d="M65 6v132M6 48h118M6 96h118" strokeDasharray="5 4" className={styles.lines} />
      {[0, 1, 2, 3, 4, 5].map((at) => (
        <g key={at}>{tileAt(33 + 64 * (at % 2), 24 + 48 * Math.floor(at / 2), at % 3, at + 1)}</g>
      ))}
    </>
  ),
  set: (
    <>
      {[0, 1, 2, 3, 4, 5].map((at) => (
        <g key={at}>{tileAt(39 + 52 * (at % 2), 22 + 26 * Math.floor(at / 2), at, 6, 26)}</g>
      ))}
      <Chicken hen={4} x={14} y={92} width={46} height={46} />
      <Chicken hen={1} x={68} y={92} width={46} height={46} />
    </>
  ),
  'score-sheet': (
    <path
      d="M12 14h106v116H12zM12 37h106M12 60h106M12 83h106M12 106h106M34 14v116M62 14v116M90 14v116"
      className={styles.lines}
    />
  ),
  rules: (
    <>
      {tileAt(34, 28, 6, 6)}
      {tileAt(34, 72, 3, 6)}
      {tileAt(34, 116, 3, 3)}
      <path d="M66 22h52m-52 12h38m-38 32h52m-52 12h44m-44 32h52m-52 12h30" className={styles.lines} />
    </>
  ),
};

export function Picker(): ReactNode {
  const { t } = useWords();
  const query = useQuery();
  const choice = (what: string, name: string, picture: ReactNode): ReactNode => (
    <Target key={what} className={styles.choice} onActivate={() => goTo(withPrinting(`/print/${linkTo(what)}`, query))}>
      {picture}
      {name}
    </Target>
  );
  const worksheets = (ids: readonly string[]): ReactNode => (
    <div className={styles.choices}>
      {ids
        .filter(findWorksheet)
        .map((id) => choice(id, activityName(t, id), <ActivityPicture id={id} className={styles.picture} />))}
    </div>
  );
  return (
    <Page title={t('app.printouts')}>
      <h2>{t('print.forTheTable')}</h2>
      <div className={styles.choices}>
        {(Object.keys(PICTURES) as (keyof typeof PICTURES)[]).map((what) =>
          choice(
            what,
            t(`print.names.${what}`),
            <svg className={styles.picture} viewBox="-40 -12 210 168" aria-hidden>
              <rect width={130} height={144} rx={4} fill="#fff" />
              {PICTURES[what]}
            </svg>,
          ),
        )}
      </div>
      <h2>{t('print.worksheets')}</h2>
      {worksheets(ACTIVITY_IDS)}
      <h2>{t('skills.worksheets')}</h2>
      {worksheets(MORE_LADDER_IDS.filter(skillOfLadder))}
      <h2>{t('skills.path.strands')}</h2>
      {worksheets(Object.values(STRAND_IDS))}
    </Page>
  );
}
