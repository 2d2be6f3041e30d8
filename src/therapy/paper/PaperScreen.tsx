import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { clients, groups } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { useWords } from '../../words/useWords';
import { ClientSheet } from './ClientSheet';
import { DaySheet } from './DaySheet';

/** Where minutes and scores are typed in afterwards: one client's, or else a whole day's. */
export function PaperScreen({ client }: { client?: Client }): ReactNode {
  const { language } = useWords();
  const read = useStored(async () => ({ all: await clients.all(), groups: await groups.all() }), []);
  if (!read) return null;
  const { compare } = new Intl.Collator(language, { numeric: true });
  const byName = <Named extends { name: string }>(some: Named[]): Named[] =>
    [...some].sort((a, b) => compare(a.name, b.name));
  const lists = { all: byName(read.all), groups: byName(read.groups) };
  if (client) return <ClientSheet client={client} {...lists} />;
  // Her paper has no samples on it, and Enter would put a pupil's minutes in a sample's row.
  const real = lists.all.filter(({ sample }) => !sample);
  return <DaySheet {...lists} {...(real.length > 0 && { all: real })} />;
}
