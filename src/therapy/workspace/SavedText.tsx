import type { ReactNode } from 'react';
import type { TextEdit } from '../../storage/change';
import type { TextVersion, WithTexts } from '../../storage/records/fields';
import { DEVICE } from '../../storage/clock';
import { deviceOf, type Stamp } from '../../storage/stamp';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { TextBox } from './TextBox';
import styles from './TextBox.module.css';
import { useTyped } from './useTyped';

export interface SavedText {
  /** What the box shows. */
  text: string;
  /** The stored text, if there is one, and the stamps that an edit of it starts from. */
  stored: string | undefined;
  from: Stamp[];
  /** The texts that were written elsewhere without seeing this one. */
  rivals: TextVersion[];
  write(text: string | undefined): Promise<unknown>;
  /** Writes a text in place of both the shown one and a rival. */
  settle(rival: TextVersion, text: string): void;
}

/** After a collision the writer goes on with their own version, whichever is the newer. */
export function storedText<Field extends string>(
  record: WithTexts<Field> & Partial<Record<Field, string>>,
  field: Field,
): string | undefined {
  return record.versions?.[field]?.find(({ stamp }) => deviceOf(stamp) === DEVICE)?.text ?? record[field];
}

/**
 * A record's text, saved at every key, since the workspace may lock at any time. `draft` stands in for a missing text,
 * and `shown` for a stored one that has been brought up to date.
 */
export function useSavedText<Field extends string>(
  record: WithTexts<Field> & Partial<Record<Field, string>>,
  field: Field,
  save: (edit: TextEdit) => Promise<unknown>,
  draft = '',
  shown?: string,
): SavedText {
  const versions = record.versions?.[field] ?? [];
  const stored = storedText(record, field);
  const typed = useTyped(shown ?? stored ?? draft);
  const stampsOf = (text: string | undefined): Stamp[] =>
    versions.filter((version) => version.text === text).map(({ stamp }) => stamp);
  // What is stored while the typing is ahead has not been seen, and so must not be replaced.
  const from = typed.ahead ? [] : stampsOf(stored);
  const others = versions.filter(({ text }) => text.trim() !== '' && text !== stored);

  function write(text: string | undefined, alsoFrom: Stamp[] = []): Promise<unknown> {
    const saving = save({ field, text, from: [...from, ...alsoFrom] });
    typed.type(text ?? draft, saving);
    return saving;
  }

  return {
    text: typed.text,
    stored,
    from,
    rivals: [...new Map(others.map((version) => [version.text, version])).values()],
    write,
    settle: (rival, text) => void write(text, stampsOf(rival.text)),
  };
}

/** Each text that collided with the one in the box, until someone picks. */
export function Rivals({ saved }: { saved: SavedText }): ReactNode {
  const { t } = useWords();
  return saved.rivals.map((rival) => (
    <div key={deviceOf(rival.stamp)} role="group" aria-label={t('records.rival.title')} className={styles.rival}>
      <p role="status">
        <strong>{t('records.rival.title')}.</strong> {t('records.rival.about')}
      </p>
      <blockquote dir="auto">{rival.text}</blockquote>
      <div data-screen-only>
        <Row>
          <Target onActivate={() => saved.settle(rival, `${saved.text}\n\n${rival.text}`.trim())}>
            {t('records.rival.both')}
          </Target>
          <Target onActivate={() => saved.settle(rival, saved.text)}>{t('records.rival.above')}</Target>
          <Target onActivate={() => saved.settle(rival, rival.text)}>{t('records.rival.this')}</Target>
        </Row>
      </div>
    </div>
  ));
}

export function SavedTextBox({ saved, ...box }: { label: string; hideLabel?: boolean; saved: SavedText }): ReactNode {
  return (
    <div>
      <TextBox {...box} text={saved.text} onChange={(text) => void saved.write(text)} />
      <Rivals saved={saved} />
    </div>
  );
}
