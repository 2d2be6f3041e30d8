import type { ReactNode } from 'react';
import { pipTotal, type Tile } from '../../../tiles/tile';
import { Egg } from '../../../ui/art/Egg';
import { Domino } from '../../../ui/tile/Domino';
import { useSettings } from '../../../settings/context';
import { useWords } from '../../../words/useWords';
import { lastRound, type Game, type Player } from '../../rules/game';
import { handOf } from '../../rules/round';
import { handScore, isYolked, tileScore, type Scoring } from '../../rules/score';
import { Avatar } from '../Avatar';
import styles from './HandsShown.module.css';

/** What a tile adds to the score, written so that it can be checked against its pips. */
function workingFor(tile: Tile, rules: Scoring): string {
  return rules.scoring === 'pips' && pipTotal(tile) > 0 ? `${tile.low}+${tile.high}` : `${tileScore(tile, rules)}`;
}

/** Some seats' hands face up, with what each tile and hand scores once the round is over. */
export function HandsShown({ game, seats }: { game: Game; seats: readonly number[] }): ReactNode {
  const { t, tileName } = useWords();
  const { look } = useSettings();
  const round = lastRound(game);
  const { rules, ending } = round;
  const most = Math.max(...seats.map((seat) => handOf(round, seat).length));

  return (
    <ul className={styles.hands} data-few={(most <= 6 && seats.length <= 3) || undefined}>
      {seats.map((seat) => {
        const player = game.players[seat] as Player;
        const hand = handOf(round, seat);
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
                  {ending && workingFor(tile, rules)}
                </span>
              ))}
              {hand.length === 0 && <span className={styles.remark}>{t('game.noTiles')}</span>}
              {ending && isYolked(hand, rules) && (
                <b className={styles.remark}>
                  {look === 'playful' && <Egg className={styles.egg} />}
                  {t('game.say.yolked')}
                </b>
              )}
            </div>
            {ending && (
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
