import type { ReactNode } from 'react';
import { ActivityPicture } from '../../activities/pictures/ActivityPicture';
import { GAME, isOwn, PATH } from '../../storage/item';
import { Chicken } from '../../ui/art/Chicken';
import { PathPicture } from './PathPicture';
import styles from './StepPicture.module.css';
import { TallyPicture } from './TallyPicture';

function pictureOf(activity: string): ReactNode {
  if (isOwn({ activity })) return <TallyPicture />;
  return activity === GAME ? <Chicken /> : activity === PATH ? <PathPicture /> : <ActivityPicture id={activity} />;
}

export function StepPicture({ activity }: { activity: string }): ReactNode {
  return <span className={styles.picture}>{pictureOf(activity)}</span>;
}
