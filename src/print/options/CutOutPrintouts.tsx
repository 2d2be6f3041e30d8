import { useState, type ReactNode } from 'react';
import { CardPrint } from '../../activities/matching-cards/CardPrint';
import { DIALS } from '../../activities/matching-cards/levels';
import { dialName, dialValueName } from '../../activities/naming';
import { RULE_VALUES, type Rules } from '../../game/rules/houseRules';
import { tileSet } from '../../tiles/tile';
import { useQuery } from '../../ui/address';
import { Options } from '../../ui/fields/Options';
import { NumberField } from '../../ui/fields/TextField';
import { DominoShape } from '../../ui/tile/Domino';
import { useWords } from '../../words/useWords';
import { changeLink, named, tileLengthIn } from '../link';
import { PiecePages, TilePages } from '../pages/CutOuts';
import { TILE_LENGTH } from '../paper';
import { Printout, usePrinting } from '../Printout';

const CARD_BORDER_MM = 6;
const BOXED_SET = 9;

interface Tiles {
  set: Rules['set'];
  length: number;
}

function useTiles(): Tiles {
  const query = useQuery();
  return { set: named(query, 'set', RULE_VALUES.set) ?? BOXED_SET, length: tileLengthIn(query, usePrinting()) };
}

function TileOptions({ set, length }: Tiles): ReactNode {
  const { t } = useWords();
  const { min, real, max } = TILE_LENGTH;
  // While what is typed is no length, the pages keep the last length.
  const [mistyped, setMistyped] = useState(false);
  function change(tile: number | undefined): void {
    setMistyped(tile === undefined);
    if (tile !== undefined) changeLink({ tile });
  }
  return (
    <>
      <Options
        label={t('game.rules.set.label')}
        value={set}
        options={RULE_VALUES.set.map((value) => ({ value, label: t(`game.rules.set.${value}`) }))}
        onChange={(value) => changeLink({ set: value })}
      />
      <Options
        label={t('print.cut.tiles')}
        value={length}
        options={[
          { value: real, label: t('print.cut.real') },
          { value: max, label: t('print.cut.large') },
        ]}
        onChange={change}
      />
      <NumberField
        label={t('print.cut.length')}
        value={mistyped ? undefined : length}
        min={min}
        max={max}
        onChange={change}
      />
    </>
  );
}

export function CardsPrintout(): ReactNode {
  const { t } = useWords();
  const tiles = useTiles();
  const card = named(useQuery(), 'card', DIALS.card) ?? 'same';
  const title = t('print.names.cards');
  const options = (
    <>
      <TileOptions {...tiles} />
      <Options
        label={dialName(t, 'matching-cards', 'card')}
        value={card}
        options={DIALS.card.map((value) => ({ value, label: dialValueName(t, 'matching-cards', 'card', value) }))}
        onChange={(value) => changeLink({ card: value })}
      />
    </>
  );
  return (
    <Printout title={title} options={options}>
      <TilePages
        title={title}
        tiles={tileSet(tiles.set)}
        length={tiles.length}
        border={CARD_BORDER_MM}
        draw={(tile) => <CardPrint tile={tile} card={card} colored />}
      />
    </Printout>
  );
}

export function SetPrintout(): ReactNode {
  const { t } = useWords();
  const tiles = useTiles();
  const possible = RULE_VALUES.arms.filter((count) => count <= tiles.set);
  const arms = named(useQuery(), 'arms', possible) ?? (tiles.set === 6 ? 4 : 8);
  const title = t('print.names.set');
  const options = (
    <>
      <TileOptions {...tiles} />
      <Options
        label={t('game.rules.arms.label')}
        value={arms}
        options={possible.map((value) => ({ value, label: t(`game.rules.arms.${value}`) }))}
        onChange={(value) => changeLink({ arms: value })}
      />
    </>
  );
  return (
    <Printout title={title} options={options}>
      <TilePages
        title={title}
        tiles={tileSet(tiles.set)}
        length={tiles.length}
        border={0}
        draw={(tile) => <DominoShape tile={tile} flat />}
      />
      <PiecePages title={t('print.cut.pieces')} length={tiles.length} arms={arms} />
    </Printout>
  );
}
