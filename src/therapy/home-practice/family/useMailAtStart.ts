import { useEffect } from 'react';
import { listLocal } from '../../../storage/local';
import { knownHub } from '../../../ui/hubInfo';
import { TO_MAIL } from './toMail';

/** For the start of the app, which loads no more of home practice unless there is something to send. */
export function useMailAtStart(): void {
  useEffect(() => {
    // What cannot load now is sent when practice is next opened.
    if (knownHub() && listLocal(TO_MAIL)[0])
      import('./mailing').then(
        ({ mailResults }) => mailResults(),
        () => {},
      );
  }, []);
}
