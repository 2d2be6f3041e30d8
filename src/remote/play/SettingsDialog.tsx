import type { ReactNode } from 'react';
import { useSettings } from '../../settings/context';
import type { SettingsChanges } from '../../settings/schema';
import { Dialog } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { ChoiceField } from '../../ui/settings/fields';
import { FormContext, type Form } from '../../ui/settings/form';
import { LanguageField } from '../../ui/settings/languageFields';
import { Choosing, Hearing } from '../../ui/settings/sections';
import { useWords } from '../../words/useWords';

interface SettingsDialogProps {
  onChange(changes: SettingsChanges): void;
  onClose(): void;
}

/** The settings that someone may need in the middle of a game, without leaving the table. */
export function SettingsDialog({ onChange, onClose }: SettingsDialogProps): ReactNode {
  const { t } = useWords();
  const settings = useSettings();
  const form: Form = {
    own: settings,
    settings,
    change: onChange,
    edit: (edit) => edit.kind === 'choose' && onChange(edit.changes),
  };
  const done = <Target onActivate={onClose}>{t('common.done')}</Target>;
  return (
    <Dialog long title={t('settings.title')} unsaved={false} onClose={onClose} actions={done}>
      <FormContext value={form}>
        <ChoiceField name="size" />
        <LanguageField />
        <ChoiceField name="face" />
        <ChoiceField name="theme" />
        <Hearing />
        <Choosing />
      </FormContext>
    </Dialog>
  );
}
