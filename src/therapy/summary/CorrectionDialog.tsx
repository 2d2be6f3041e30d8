import { useState, type ReactNode } from 'react';
import { changedFields, changedParts } from '../../storage/change';
import { handOf, HANDS, isOwn, isTileTrial } from '../../storage/item';
import { correctItem } from '../../storage/items';
import { withParts, type ItemParts } from '../../storage/records/itemParts';
import type { SessionItem } from '../../storage/records/session';
import { updateSession } from '../../storage/sessions';
import { CUE_KINDS, type CueKind } from '../../storage/tally';
import { Dialog } from '../../ui/Dialog';
import { Options, Toggle } from '../../ui/fields/Options';
import { NumberField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { canBecome, CORRECTABLE, outcomeIfCounted, withClockKept, withOutcome } from '../measures/corrections';
import { ASSISTANCE, MEASURES, VALUE_NAMES } from '../../storage/measures';
import { outcomeName, valueText } from '../wording/figureText';
import { useWriter } from '../wording/useWriter';
import { Aside, Fields } from '../workspace/Panel';
import { useTask } from '../workspace/useTask';
import styles from './summary.module.css';

interface CorrectionProps {
  sessionId: string;
  item: SessionItem;
  title: string;
  /** What the item was an item of. */
  task: string;
  onClose(): void;
}

/** What the client did can be corrected. What the board showed, such as the share hidden, cannot. */
const FIELDS = [...VALUE_NAMES, 'extra-moves'] as const;
type Field = (typeof FIELDS)[number];

/** Her own goals have the limits that they were tallied within. */
function limitsOf(name: Field): { max?: number; whole?: boolean } {
  if (name !== 'own-count' && name !== 'own-time') return {};
  const { max, whole } = MEASURES[name].criterion;
  return { max, whole };
}

const valueOf = (item: SessionItem, name: Field): number | undefined =>
  item.measure === name ? item.value : item.values?.[name];

export function CorrectionDialog({ sessionId, item: recorded, title, task, onClose }: CorrectionProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  // Only what was changed here is kept, so every other part follows the stored item.
  const [changes, setChanges] = useState<ItemParts>({});
  const item = withParts(recorded, changes);
  const setItem = (next: SessionItem): void => setChanges({ ...changes, ...changedParts(item, next) });
  /** The fields that hold no valid number just now. */
  const [unread, setUnread] = useState<readonly string[]>([]);
  const outcomes = CORRECTABLE.filter((outcome) => canBecome(item, outcome));
  const timed = withClockKept(item);

  const numberField = (name: string, value: number | undefined, changed: (typed: number) => SessionItem) =>
    ({
      value: unread.includes(name) ? undefined : value,
      min: 0,
      max: 1000,
      onChange(typed: number | undefined): void {
        setUnread([...unread.filter((other) => other !== name), ...(typed === undefined ? [name] : [])]);
        if (typed !== undefined) setItem(changed(typed));
      },
    }) as const;
  const withCues = (kind: CueKind) => (count: number) => ({ ...item, cues: { ...item.cues, [kind]: count } });
  const withValue = (name: Field) => (value: number) => ({
    ...item,
    ...(!isOwn(item) && { values: { ...item.values, [name]: value } }),
    ...(item.measure === name && { value }),
  });

  const save = useTask(async () => {
    // A field that is merely absent would keep its stored value, so each cleared one is named.
    await correctItem(sessionId, item.id, (stored) => changedFields(stored, withParts(stored, changes)));
    // The session cannot go on naming a hand that one of its trials did not use.
    if (handOf(item) !== handOf(recorded))
      await updateSession(sessionId, ({ hand }) => ({ hand: hand === handOf(item) ? hand : undefined }));
    onClose();
  });

  return (
    <Dialog
      wide
      title={title}
      onClose={onClose}
      unsaved={unread.length > 0 || Object.keys(changedParts(recorded, item)).length > 0}
      actions={
        <>
          <Target onActivate={onClose}>{t('common.cancel')}</Target>
          <Target look="accent" disabled={unread.length > 0} onActivate={save}>
            {t('common.save')}
          </Target>
        </>
      }
    >
      <p dir="auto">{task}</p>
      <Toggle
        label={t('clinic.correct.counted')}
        on={item.counted}
        onChange={(counted) => setItem({ ...item, counted })}
      />
      {timed?.value !== undefined && (
        <Target onActivate={() => setItem(timed)}>
          {t('clinic.correct.keepTime', { time: valueText(writer, 'own-time', timed.value) })}
        </Target>
      )}
      {outcomes.length > 0 && (
        <>
          <Options
            label={t('clinic.correct.outcome')}
            value={outcomes.find((outcome) => outcome === outcomeIfCounted(item))}
            options={outcomes.map((value) => ({ value, label: outcomeName(writer, item, value) }))}
            onChange={(outcome) => setItem(withOutcome(item, outcome))}
          />
          {!isOwn(item) && <Aside>{t('clinic.correct.independentClears')}</Aside>}
        </>
      )}
      {isTileTrial(item) && (
        <Options
          label={t('clinic.summary.hand')}
          value={handOf(item)}
          options={HANDS.map((value) => ({ value, label: t(`session.trial.${value}`) }))}
          onChange={(hand) => setItem({ ...item, dials: { ...item.dials, hand } })}
        />
      )}
      {item.measure === 'own-assistance' && (
        <div className={styles.levels}>
          <Options
            label={t('clinic.measures.assistance.name')}
            value={item.value}
            options={ASSISTANCE.map((level, value) => ({ value, label: t(`clinic.assistance.${level}`) }))}
            onChange={(value) => setItem({ ...item, value })}
          />
        </div>
      )}
      <Fields>
        {FIELDS.filter((name) => name !== 'own-assistance' && valueOf(item, name) !== undefined).map((name) => (
          <NumberField
            key={name}
            label={t(`clinic.measures.${name}.field`)}
            {...numberField(name, valueOf(item, name), withValue(name))}
            {...limitsOf(name)}
          />
        ))}
        {CUE_KINDS.filter((kind) => !isOwn(item) || kind !== 'app').map((kind) => (
          <NumberField
            key={kind}
            whole
            label={t(`clinic.cueNames.${kind}`)}
            {...numberField(kind, item.cues[kind], withCues(kind))}
          />
        ))}
      </Fields>
    </Dialog>
  );
}
