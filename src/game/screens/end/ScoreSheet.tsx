import type { ReactNode } from 'react';
import { Icon } from '../../../ui/art/Icon';
import { useWords } from '../../../words/useWords';
import { sidesOf } from '../../match/sides';
import { scoreRows, type Game, type Player } from '../../rules/game';
import { Avatar } from '../Avatar';
import styles from './ScoreSheet.module.css';

/** Each side's total, and the rounds that make it up. */
export function ScoreSheet({ game }: { game: Game }): ReactNode {
  const { t } = useWords();
  const played = scoreRows(game).length;
  return (
    <table className={styles.sheet}>
      <caption>{t('game.lowestWins')}</caption>
      <thead>
        <tr>
          <th scope="col">{t('game.menu.scores')}</th>
          <th scope="col">{t('game.total')}</th>
        </tr>
      </thead>
      <tbody>
        {sidesOf(game).map(({ seats, scores, total, leads }) => (
          <tr key={seats[0]} data-leads={(leads && played > 0) || undefined}>
            <th scope="row">
              <span className={styles.side}>
                {seats.map((seat) => (
                  <Avatar key={seat} player={game.players[seat] as Player} seat={seat} className={styles.hen} />
                ))}
                <bdi>{seats.length > 1 ? t('game.team') : game.players[seats[0] ?? 0]?.name}</bdi>
              </span>
              <span className={styles.rounds}>{played > 1 && scores.join(' + ')}</span>
            </th>
            <td className={styles.total}>
              {leads && played > 0 && (
                <span role="img" aria-label={t('game.leads')}>
                  <Icon name="check" />
                </span>
              )}
              <span data-total={seats[0]}>{total}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
