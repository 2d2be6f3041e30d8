import type { ReactNode } from 'react';
import { ActivityPicture } from '../../activities/pictures/ActivityPicture';
import { GAME } from '../../storage/item';
import { Chicken } from '../../ui/art/Chicken';
import styles from './StepPicture.module.css';

export function StepPicture({ activity }: { activity: string }): ReactNode {
  return <span className={styles.picture}>{activity === GAME ? <Chicken /> : <ActivityPicture id={activity} />}</span>;
}
