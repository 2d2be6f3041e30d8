import type { ReactNode } from 'react';
import { includesTile, tileSet, type Tile } from '../../tiles/tile';
import { Icon } from '../../ui/art/Icon';
import { Dialog } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { Domino } from '../../ui/tile/Domino';
import { useWords } from '../../words/useWords';
import type { Rules } from '../rules/houseRules';
import { handScore } from '../rules/score';
import { tilesIn, withTile, type Entry } from './entry';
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

/** The whole set, to tap the tiles that one player has left. */
export function TilePicker({ rules, name, entry, taken, onChange, onClose }: TilePickerProps): ReactNode {
  const { t, tileName } = useWords();
  const held = tilesIn(entry);
  function wentOut(): void {
    onChange({ tiles: [] });
    onClose();
  }
  const actions = (
    <>
      <output className={styles.sum}>{t('review.points', { count: handScore(held, rules) })}</output>
      {held.length === 0 && <Target onActivate={wentOut}>{t('scorePad.noTiles')}</Target>}
      <Target look="accent" onActivate={onClose}>
        {t('common.done')}
      </Target>
    </>
  );
  return (
    <Dialog wide title={t('scorePad.tilesOf', { name })} onClose={onClose} actions={actions}>
      <div className={styles.set}>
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
              onActivate={() => onChange(withTile(entry, tile, !chosen))}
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
