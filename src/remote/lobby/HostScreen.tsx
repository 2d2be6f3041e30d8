import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { isRemote, readLink, setupProblem, type Setup } from '../../game/match/setup';
import { holdSetupToHost, setupToHost } from '../../game/screens/savedSetup';
import { useSettings } from '../../settings/context';
import { settingsFromLink } from '../../settings/schema';
import { newToken } from '../../storage/id';
import { readForTab, writeForTab } from '../../storage/local';
import { goTo, readQuery, useQuery } from '../../ui/address';
import { Loading } from '../../ui/Loading';
import { Notice } from '../../ui/Notice';
import { phrase, type Phrase } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import { tableAddress } from '../addresses';
import { isDown } from '../connection';
import { keepTable } from '../keptTables';
import type { Refusal, TablePlan } from '../protocol';
import { NeedsHub } from './NeedsHub';
import { ownSupports, planOf } from './plan';
import { awaitTelevision } from './television';
import { MustUpdate, NewGameButton, NoLine, refusalKey } from './Trouble';
import { useConnection } from './useConnection';

const OPENING_KEY = 'table-opening';
const OpeningSchema = v.object({ table: v.string(), plan: v.string() });

/** Until the hub has answered, the same plan keeps its id, so that a reload opens no second table. */
function idFor(wanted: TablePlan): string {
  const plan = JSON.stringify(wanted);
  const last = readForTab(OPENING_KEY, OpeningSchema);
  const table = last?.plan === plan ? last.table : newToken();
  writeForTab(OPENING_KEY, { table, plan });
  return table;
}

/** The game that the link names, or else the one that New game saved. The hub deals, so a seed means nothing. */
function setupAsked(query: URLSearchParams): { setup: Setup } | { problem: Phrase } {
  const named = new URLSearchParams([...query].filter(([key]) => key === 'rules' || key === 'players'));
  const isLinked = String(named) !== '';
  if (!named.get('players')) named.set('players', 'human,remote');
  const asked = isLinked ? readLink(named) : { setup: setupToHost() };
  if ('problem' in asked) return asked;
  const problem = asked.setup.seats.every(({ bot }) => bot) ? phrase('game.problem.nobody') : setupProblem(asked.setup);
  return problem ? { problem } : asked;
}

function CannotOpen({ message }: { message: string }): ReactNode {
  return (
    <Notice message={message} hasRemedy>
      <NewGameButton />
    </Notice>
  );
}

function Opening({ setup }: { setup: Setup }): ReactNode {
  const { t } = useWords();
  const { pace } = useSettings();
  const { line, ask } = useConnection();
  const [refusal, setRefusal] = useState<Refusal>();

  const open = useEffectEvent(async () => {
    const plan = planOf(setup, settingsFromLink(readQuery()).pace ?? pace);
    const table = idFor(plan);
    const answer = await ask({ kind: 'open', table, plan });
    if (!answer?.ok) return setRefusal(answer?.refusal);
    keepTable(table, { supports: ownSupports(setup) });
    if (setup.television && !setup.seats.some(isRemote)) awaitTelevision(table);
    writeForTab(OPENING_KEY, undefined);
    holdSetupToHost(undefined);
    goTo(tableAddress(table), { replace: true });
  });
  useEffect(() => void open(), []);

  if (line === 'update') return <MustUpdate />;
  if (refusal) return <CannotOpen message={t(refusalKey(refusal))} />;
  if (!isDown(line)) return <Loading />;
  return (
    <NoLine line={line}>
      <NewGameButton />
    </NoLine>
  );
}

/** Opens a table, whose address then takes this one's place. */
export default function HostScreen(): ReactNode {
  const { text } = useWords();
  const query = useQuery();
  const asked = useMemo(() => setupAsked(query), [query]);
  if ('problem' in asked) return <CannotOpen message={text(asked.problem)} />;
  return (
    <NeedsHub>
      <Opening key={String(query)} setup={asked.setup} />
    </NeedsHub>
  );
}
