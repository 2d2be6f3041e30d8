import type { MeasureName } from '../../../storage/measures';
import type { Activity } from '../../contract';
import type { ExecutiveDials } from './levels';

/** One of the ladder's four tasks, which is played like an activity of its own. */
export interface Task<State> extends Pick<
  Activity<ExecutiveDials, State>,
  'fit' | 'start' | 'turn' | 'step' | 'pictured' | 'itemCount'
> {
  readonly reports: MeasureName;
}
