import { useState, type ReactNode } from 'react';
import { goTo } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { JOIN_ADDRESS, tableAddress } from '../addresses';
import type { Listed } from './glances';
import styles from './HomeTables.module.css';
import { useListedTables } from './useListedTables';

const WHEN = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

function TableButton({ table: { id, state, names, since }, brief }: { table: Listed; brief?: boolean }): ReactNode {
  const { t, language } = useWords();
  const when = new Date(since).toLocaleString(language, WHEN);
  const who = names.map((name) => `\u2068${name}\u2069`).join(', ');
  return (
    <Target
      look={state === 'yourTurn' || state === 'knocking' ? 'accent' : 'button'}
      className={classes(styles.table, brief && styles.brief)}
      onActivate={() => goTo(tableAddress(id))}
    >
      <span className={styles.words}>
        <b>{t(`lobby.home.${state}`)}</b>
        {who && <span translate="no">{t('lobby.home.with', { names: who })}</span>}
        {!(brief && who) && <span>{when}</span>}
      </span>
      <Icon name="next" />
    </Target>
  );
}

function AllTables({ tables, onClose }: { tables: readonly Listed[]; onClose(): void }): ReactNode {
  const { t } = useWords();
  // The order is fixed as the dialog opens, so that no table moves under a finger.
  const [order] = useState(() => tables.map(({ id }) => id));
  const close = <Target onActivate={onClose}>{t('common.close')}</Target>;
  return (
    <Dialog title={t('lobby.home.title')} onClose={onClose} actions={close}>
      {order.map((id) => {
        const table = tables.find((one) => one.id === id);
        return table && <TableButton key={id} table={table} />;
      })}
    </Dialog>
  );
}

/** Fills the place that Home holds for it, with the most pressing table and a way to the others. */
export default function HomeTables(): ReactNode {
  const { t } = useWords();
  const tables = useListedTables();
  const [listing, setListing] = useState(false);
  const [first] = tables;
  return (
    <div className={styles.strip} role="group" aria-label={t('lobby.home.title')}>
      {first ? (
        <TableButton table={first} brief />
      ) : (
        <Target className={styles.brief} onActivate={() => goTo(JOIN_ADDRESS)}>
          {t('app.join')}
        </Target>
      )}
      {tables.length > 1 && (
        <Target
          className={styles.all}
          label={t('lobby.home.all', { count: tables.length })}
          aria-haspopup="dialog"
          onActivate={() => setListing(true)}
        >
          +{tables.length - 1}
        </Target>
      )}
      {listing && <AllTables tables={tables} onClose={() => setListing(false)} />}
    </div>
  );
}
