import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { clients, groups } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { useWords } from '../../words/useWords';
import { findClients } from '../wording/clientText';
import { ClientSheet } from './ClientSheet';
import { DaySheet } from './DaySheet';

/** Where minutes and scores are typed in afterwards: one client's, or else a whole day's. */
export function PaperScreen({ client }: { client?: Client }): ReactNode {
  const { language } = useWords();
  const read = useStored(async () => ({ all: await clients.all(), groups: await groups.all() }), []);
  if (!read) return null;
  const lists = { all: findClients(read.all, language), groups: findClients(read.groups, language) };
  if (client) return <ClientSheet client={client} {...lists} />;
  // Her paper has no samples on it, and Enter would put a pupil's minutes in a sample's row.
  const real = lists.all.filter(({ sample }) => !sample);
  return <DaySheet {...lists} {...(real.length > 0 && { all: real })} />;
}
