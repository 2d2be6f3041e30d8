import { memo, type ReactNode } from 'react';
import { tileOf } from '../../tiles/tile';
import { Chicken } from '../../ui/art/Chicken';
import { Thing, type ThingName } from '../../ui/art/Thing';
import { DominoShape } from '../../ui/tile/Domino';
import { readPicture } from './pictures';
import { PATTERNS, SIGNS, type Drawing } from './signs';

const DRAWINGS: Record<string, Drawing> = { ...SIGNS, ...PATTERNS };
const DEEP = ['#27497c', '#a8402c', '#14707a', '#3c6b2a', '#a35a00', '#63408a', '#9c2f62', '#4b4756', '#6f4a26'];
const PALE = ['#c9e4f5', '#dcebc4', '#fde7b0', '#d9d2f0', '#cdeadf'];

function Picture({ picture }: { picture: string }): ReactNode {
  const { kind, name, place } = readPicture(picture);
  const disc = (fill: string | undefined): ReactNode => <circle r={1.3} fill={fill} />;
  if (kind === 'hen') {
    return (
      <>
        {disc('#ecdfc3')}
        <Chicken hen={place} x={-1} y={-1.05} width={2} height={2} />
      </>
    );
  }
  if (kind === 'thing') {
    return (
      <>
        {disc(PALE[place % PALE.length])}
        <Thing name={name as ThingName} x={-0.92} y={-0.92} width={1.84} height={1.84} />
      </>
    );
  }
  if (kind === 'tile') {
    return (
      <>
        {disc('#1c5243')}
        <DominoShape picture tile={tileOf(place + 1, place + 1)} angle={-25} />
      </>
    );
  }
  const { fill, line } = DRAWINGS[name] ?? {};
  return (
    <>
      {disc(DEEP[place % DEEP.length])}
      <g transform="scale(0.068) translate(-12 -12)" strokeLinecap="round" strokeLinejoin="round">
        {fill && <path d={fill} fill="#fffcf4" fillRule="evenodd" />}
        {line && <path d={line} fill="none" stroke="#fffcf4" strokeWidth={2.3} />}
      </g>
    </>
  );
}

interface ClientPictureProps {
  picture: string;
  size?: string;
}

export const ClientPicture = memo(function ClientPicture({ picture, size = '3.4em' }: ClientPictureProps): ReactNode {
  return (
    <svg viewBox="-1.3 -1.3 2.6 2.6" width={size} height={size} style={{ flex: 'none' }} aria-hidden>
      <Picture picture={picture} />
    </svg>
  );
});
