import type { Errand } from '../../errands/errand';

/** What carries each number. */
export type Home = 'coop' | 'mailbox' | 'wagon' | 'boat';

const HOME_OF: Record<Errand['thing'], Home> = {
  egg: 'coop',
  duck: 'boat',
  apple: 'wagon',
  seed: 'coop',
  flower: 'mailbox',
  balloon: 'mailbox',
  berry: 'wagon',
  star: 'boat',
};

export const homeOf = ({ thing }: Errand): Home => HOME_OF[thing];
