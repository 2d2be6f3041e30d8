import { useState, type ReactNode } from 'react';
import { rulesOf, setupProblem } from '../../game/match/setup';
import { FEWEST_PLAYERS, mostPlayers, PRESET_NAMES } from '../../game/rules/houseRules';
import { loadSetup } from '../../game/screens/savedSetup';
import { HouseRulesForm } from '../../game/screens/setup/HouseRulesForm';
import { useQuery } from '../../ui/address';
import { Options } from '../../ui/fields/Options';
import { Notice } from '../../ui/Notice';
import { useWords } from '../../words/useWords';
import { changeLink, setupIn, setupLink } from '../link';
import { RulesCard } from '../pages/RulesCard';
import { ScoreSheetPage } from '../pages/ScoreSheetPage';
import { Printout } from '../Printout';

/** The two printouts that follow the house rules. Both start from the rules last chosen for a new game. */
export function RulesPrintout({ what }: { what: 'rules' | 'score-sheet' }): ReactNode {
  const { t, text } = useWords();
  const [usual] = useState(loadSetup);
  const linked = setupIn(useQuery(), usual);
  if ('problem' in linked) return <Notice message={text(linked.problem)} />;

  const { setup } = linked;
  const [rules, players, problem] = [rulesOf(setup), setup.seats.length, setupProblem(setup)];
  const counts = Array.from({ length: mostPlayers(setup.preset) - FEWEST_PLAYERS + 1 }, (_, at) => at + FEWEST_PLAYERS);
  const isChanged = Object.keys(setup.changes).length > 0;
  const game = isChanged ? t('game.setup.rules') : t(`game.presets.${setup.preset}.name`);
  const options = (
    <>
      <Options
        label={t('game.setup.which')}
        value={setup.preset}
        options={PRESET_NAMES.map((value) => ({ value, label: t(`game.presets.${value}.name`) }))}
        onChange={(preset) =>
          changeLink(setupLink({ ...setup, preset, changes: {}, seats: setup.seats.slice(0, mostPlayers(preset)) }))
        }
      />
      <Options
        label={t('print.score.players')}
        value={players}
        options={counts.map((value) => ({ value, label: String(value) }))}
        onChange={(value) => changeLink({ ...setupLink(setup), players: value })}
      />
      <HouseRulesForm setup={setup} onChange={(next) => changeLink(setupLink(next))} />
    </>
  );
  const pages =
    what === 'rules' ? (
      <RulesCard rules={rules} caption={t('print.score.caption', { game, players })} />
    ) : (
      <ScoreSheetPage rules={rules} players={players} caption={game} />
    );
  return (
    <Printout title={t(`print.names.${what}`)} options={options} problem={problem && text(problem)}>
      {pages}
    </Printout>
  );
}
