import { memo, type ReactNode } from 'react';
import { useSettings } from '../settings/context';
import type { Phrase } from '../words/phrase';
import { useWords } from '../words/useWords';
import { phraseParts, type Pictured } from '../words/wording';
import styles from './PhraseText.module.css';
import { Domino, Half } from './tile/Domino';
import type { FaceOptions } from './tile/HalfFace';
import { Swatch } from './tile/Swatch';

function Picture({ of, ...face }: { of: Pictured } & FaceOptions): ReactNode {
  if ('color' in of) return <Swatch className={styles.square} number={of.color} />;
  if ('tile' in of) return <Domino className={styles.wide} tile={of.tile} flat picture {...face} />;
  return <Half className={styles.square} number={of.number} {...face} />;
}

/** Rules build their phrases anew at every move, and wording one is slow. */
const saysTheSame = (before: object, after: object): boolean => JSON.stringify(before) === JSON.stringify(after);

/** A sentence can begin with a gap, and the words that fill gaps are in lower case. */
const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A phrase with a picture before each color, number and tile, for those who do not read. */
export const PhraseText = memo(function PhraseText({ phrase, ...face }: { phrase: Phrase } & FaceOptions): ReactNode {
  const { t } = useWords();
  const { palette } = useSettings();
  return phraseParts(phrase, t, palette).map(({ text, picture }, index) =>
    picture ? (
      <span key={index} className={'tile' in picture ? undefined : styles.pictured}>
        <Picture of={picture} {...face} />
        {text}
      </span>
    ) : index === 0 ? (
      capitalized(text)
    ) : (
      text
    ),
  );
}, saysTheSame);
