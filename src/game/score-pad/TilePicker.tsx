import { useState, type ReactNode } from 'react';
import { includesTile, tileSet, withoutTile, type Tile } from '../../tiles/tile';
import { Icon } from '../../ui/art/Icon';
import { Dialog } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { Domino } from '../../ui/tile/Domino';
import { useWords } from '../../words/useWords';
import type { Rules } from '../rules/houseRules';
import { isBlank, scoreOf, tilesIn, withPicked, type Entry } from './entry';
import { same } from './pad';
import styles from './ScorePad.module.css';

interface TilePickerProps {
  rules: Rules;
  name: string;
  entry: Entry;
  /** In other players' hands. */
  taken: readonly Tile[];
  onChange(entry: Entry): void;
  onClose(): void;
}

/** The whole set, to tap the tiles that one player has left. Nothing changes until Done. */
export function TilePicker({ rules, name, entry, taken, onChange, onClose }: TilePickerProps): ReactNode {
  const { t, tileName } = useWords();
  const [held, setHeld] = useState(tilesIn(entry));
  const picked = withPicked(entry, held, rules);
  const score = scoreOf(picked, rules);
  const points = t('review.points', { count: 'total' in score ? score.total : 0 });
  const typed = 'typed' in entry && entry.typed.trim();
  function finish(result: Entry): void {
    onChange(result);
    onClose();
  }
  const actions = (
    <>
      <Target onActivate={onClose}>{t('common.cancel')}</Target>
      <Target look="accent" onActivate={() => finish(picked)}>
        {t('common.done')}
      </Target>
    </>
  );
  return (
    <Dialog
      wide
      long
      title={t('scorePad.tilesOf', { name, points })}
      unsaved={!same(held, tilesIn(entry))}
      onClose={onClose}
      actions={actions}
    >
      {typed && <p className={styles.replaces}>{t('scorePad.typedStays', { typed })}</p>}
      <output className="visually-hidden">{points}</output>
      <div className={styles.set}>
        {isBlank(entry) && (
          <Target className={styles.noTiles} disabled={held.length > 0} onActivate={() => finish({ tiles: [] })}>
            {t('scorePad.noTiles')}
          </Target>
        )}
        {tileSet(rules.set).map((tile) => {
          const chosen = includesTile(held, tile);
          return (
            <Target
              key={tile.id}
              look="bare"
              className={styles.tile}
              label={tileName(tile)}
              selected={chosen}
              disabled={includesTile(taken, tile)}
              onActivate={() => setHeld(chosen ? withoutTile(held, tile) : [...held, tile])}
            >
              <Domino tile={tile} ring={chosen} flat />
              {chosen && <Icon name="check" className={styles.tick} />}
            </Target>
          );
        })}
      </div>
    </Dialog>
  );
}
