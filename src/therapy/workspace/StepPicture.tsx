import type { ReactNode } from 'react';
import { ActivityPicture } from '../../activities/pictures/ActivityPicture';
import { GAME, PATH } from '../../storage/item';
import { Chicken } from '../../ui/art/Chicken';
import { PathPicture } from './PathPicture';
import styles from './StepPicture.module.css';

export function StepPicture({ activity }: { activity: string }): ReactNode {
  return (
    <span className={styles.picture}>
      {activity === GAME ? <Chicken /> : activity === PATH ? <PathPicture /> : <ActivityPicture id={activity} />}
    </span>
  );
}
