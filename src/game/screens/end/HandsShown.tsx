import type { ReactNode } from 'react';
import { pipTotal, type Tile } from '../../../tiles/tile';
import { Egg } from '../../../ui/art/Egg';
import { Domino } from '../../../ui/tile/Domino';
import { useSettings } from '../../../settings/context';
import { useWords } from '../../../words/useWords';
import type { Game, Player } from '../../rules/game';
import { handScore, isYolked, tileScore, type Scoring } from '../../rules/score';
import { Avatar } from '../Avatar';
import styles from './HandsShown.module.css';

/** What a tile adds to the score, written so that it can be checked against its pips. */
function workingFor(tile: Tile, rules: Scoring): string {
  return rules.scoring === 'pips' && pipTotal(tile) > 0 ? `${tile.low}+${tile.high}` : `${tileScore(tile, rules)}`;
}

interface HandsShownProps {
  game: Pick<Game, 'players' | 'rules'>;
  /** By seat. A seat whose hand is `null` is left out. */
  hands: readonly (readonly Tile[] | null)[];
  scored: boolean;
}

/** Some seats' hands face up, with what each tile and hand scores once the round is over. */
export function HandsShown({ game: { players, rules }, hands, scored }: HandsShownProps): ReactNode {
  const { t, tileName } = useWords();
  const { look } = useSettings();
  const sizes = hands.flatMap((hand) => (hand ? [hand.length] : []));

  return (
    <ul className={styles.hands} data-few={(Math.max(...sizes) <= 6 && sizes.length <= 3) || undefined}>
      {hands.map((hand, seat) => {
        if (!hand) return null;
        const player = players[seat] as Player;
        return (
          <li key={seat} className={styles.row}>
            <div className={styles.who}>
              <Avatar player={player} seat={seat} className={styles.hen} />
              <bdi className={styles.name}>{player.name}</bdi>
            </div>
            <div className={styles.tiles}>
              {hand.map((tile) => (
                <span key={tile.id} className={styles.tile}>
                  <span role="img" aria-label={tileName(tile)} className={styles.picture}>
                    <Domino tile={tile} />
                  </span>
                  {scored && workingFor(tile, rules)}
                </span>
              ))}
              {hand.length === 0 && <span className={styles.remark}>{t('game.noTiles')}</span>}
              {scored && isYolked(hand, rules) && (
                <b className={styles.remark}>
                  {look === 'playful' && <Egg className={styles.egg} />}
                  {t('game.say.yolked')}
                </b>
              )}
            </div>
            {scored && (
              <b className={styles.score} data-score={seat}>
                {handScore(hand, rules)}
              </b>
            )}
          </li>
        );
      })}
    </ul>
  );
}
