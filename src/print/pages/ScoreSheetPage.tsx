import type { ReactNode } from 'react';
import { knownOpening } from '../../game/rules/round';
import type { Rules } from '../../game/rules/houseRules';
import { ruleCards } from '../../game/screens/review/ruleCards';
import { useSettings } from '../../settings/context';
import { Domino } from '../../ui/tile/Domino';
import { useWords } from '../../words/useWords';
import styles from './pages.module.css';
import { Blank, PaperPage } from './PaperPage';

const FEWEST_COLUMNS = 4;
const ROWS_A_PAGE = { standard: 15, large: 12, huge: 10 };

/** A table to fill in by hand, as many times over as the page holds. */
export function ScoreSheetPage({
  rules,
  players,
  caption,
}: {
  rules: Rules;
  players: number;
  caption: string;
}): ReactNode {
  const { t, text } = useWords();
  const { size } = useSettings();
  const games = Math.max(1, Math.floor(ROWS_A_PAGE[size] / (rules.rounds + 2)));
  const cells = Array.from({ length: Math.max(FEWEST_COLUMNS, players) }, (_, seat) => <td key={seat} />);
  const row = (label: ReactNode, key?: number): ReactNode => (
    <tr key={key}>
      <th scope="row">{label}</th>
      {cells}
    </tr>
  );
  const [, ...scoring] = ruleCards(rules).find(({ topic }) => topic === 'count')?.lines ?? [];

  return (
    <PaperPage title={t('print.names.score-sheet')} aside={<Blank label={t('print.score.date')} />} foot={caption}>
      <p>{scoring.map(text).join(' ')}</p>
      {Array.from({ length: games }, (_, game) => (
        <table key={game} className={styles.scores}>
          <tbody>
            {row(t('print.sheet.name'))}
            {Array.from({ length: rules.rounds }, (_, round) =>
              row(
                <span>
                  {round + 1}
                  {rules.opening === 'descending' && <Domino tile={knownOpening(rules, round)} flat picture />}
                </span>,
                round,
              ),
            )}
            {row(t('game.total'))}
          </tbody>
        </table>
      ))}
    </PaperPage>
  );
}
