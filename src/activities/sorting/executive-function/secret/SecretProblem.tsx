import type { ReactNode } from 'react';
import { useSettings } from '../../../../settings/context';
import { phrase } from '../../../../words/phrase';
import { useWords } from '../../../../words/useWords';
import { tileIn } from '../../../boards/facing';
import { facingPlace } from '../../../boards/wayRound';
import { At, Drawing, Prompt, SheetTile } from '../../../sheets/parts';
import type { SheetProps } from '../../../sheets/worksheet';
import { kindsOf, type Kind } from './deal';
import { KindSign } from './KindSign';
import type { SecretState } from './rules';

const MOST_ROWS = { standard: 14, large: 10, huge: 8 };
/** Paper cannot wait until a rule has been found, so each rule gets these rows more for finding it. */
const ROWS_TO_FIND = 2;
const PITCH = { across: 2.5, down: 1.3 };
/** In tile sides: the row's number on the left, and on the key its rule on the right. */
const MARGIN = 1.3;

/** One row a question. Whoever holds the key says whether each pick was right. */
export function SecretProblem({ state, area, answers }: SheetProps<SecretState>): ReactNode {
  const { t } = useWords();
  const { dials, trials, spells } = state;
  const most = MOST_ROWS[useSettings().size];
  const rows = trials.slice(0, most);
  // However few the rows, the rule changes within the page.
  const rowsOf = (stay: number): number => Math.min(stay + ROWS_TO_FIND, most / 2);
  const rules = spells.flatMap(({ rule, stay }) => Array<Kind>(rowsOf(stay)).fill(rule));
  const width = dials.choices * PITCH.across + 2 * MARGIN;
  const side = Math.min(area.width / width, area.height / (rows.length * PITCH.down));
  const kinds = kindsOf(dials).map((kind) => t(`executiveFunction.secret.kind.${kind}`));
  return (
    <>
      <Prompt phrase={phrase('executiveFunction.secret.kinds', { kinds: kinds.join(', ') })} />
      <Drawing area={area}>
        {rows.map((offers, row) => (
          <At
            key={row}
            place={{ x: (area.width - width * side) / 2, y: (row + 0.5) * PITCH.down * side, side, angle: 0 }}
          >
            <text transform="scale(0.01)" x={MARGIN * 80} y={18} fontSize={52} textAnchor="end">
              {row + 1}
            </text>
            {offers.map(({ kind, halves }, at) => (
              <SheetTile
                key={kind}
                tile={tileIn(halves)}
                place={facingPlace({ x: MARGIN + (at + 0.5) * PITCH.across, y: 0, side: 1, angle: 0 }, halves)}
                mark={answers ? (kind === rules[row] ? 'right' : 'wrong') : undefined}
                colored={dials.colored}
              />
            ))}
            {answers && rules[row] !== rules[row - 1] && (
              <g transform={`translate(${width - MARGIN / 2} 0)`}>
                <KindSign kind={rules[row] as Kind} colored={dials.colored} />
              </g>
            )}
          </At>
        ))}
      </Drawing>
    </>
  );
}
