import type { ReactNode } from 'react';
import type { Phrase } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import { lookOfSearch, showsCount, targetsOf, type Search } from '../boards/search/state';
import { Prompt } from './parts';

/** The call of a find-all problem, with the number of targets on the key and wherever the screen would show it. */
export function SearchPrompt({ call, state, answers }: { call: Phrase; state: Search; answers: boolean }): ReactNode {
  const { t } = useWords();
  return (
    <Prompt phrase={call} {...lookOfSearch(state.dials)}>
      {(answers || showsCount(state.dials)) && t('print.sheet.toFind', { count: targetsOf(state).length })}
    </Prompt>
  );
}
