import type { ReactNode } from 'react';
import type { BoardProps } from '../../contract';
import { MatchBoard } from './MatchBoard';
import type { DiscriminationState } from './rules';
import { SpotBoard } from './SpotBoard';

export default function Board(props: BoardProps<DiscriminationState>): ReactNode {
  return props.state.dials.task === 'spot' ? <SpotBoard {...props} /> : <MatchBoard {...props} />;
}
