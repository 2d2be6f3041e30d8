import { useState, type ReactNode } from 'react';
import { CHOICES, DEFAULT_SETTINGS } from '../../settings/schema';
import type { Client } from '../../storage/records/client';
import { LONGEST_NAME } from '../../storage/records/fields';
import { clients } from '../../storage/shelves';
import { goTo } from '../../ui/address';
import { Dialog } from '../../ui/Dialog';
import { Form } from '../../ui/fields/Form';
import { Options } from '../../ui/fields/Options';
import { TextField } from '../../ui/fields/TextField';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import { clientAddress } from '../workspace/addresses';
import { nameProblem } from '../workspace/clientNames';
import { nextPicture } from '../workspace/pictures';
import { PictureField } from '../clients/PictureField';
import { useTask } from '../workspace/useTask';

/** An adult gets the plain look too, without the chickens. */
const FIRST_SETTINGS = {
  easiest: {},
  school: { firstLevel: 'school' },
  adult: { firstLevel: 'adult', look: 'plain' },
} as const;

export interface NewClient {
  name: string;
  firstLevel: keyof typeof FIRST_SETTINGS;
  picture?: string;
}

export const BLANK_CLIENT: NewClient = { name: '', firstLevel: DEFAULT_SETTINGS.firstLevel };

interface NewClientDialogProps {
  draft: NewClient;
  others: readonly Client[];
  onChange(draft: NewClient): void;
  onClose(): void;
}

export function NewClientDialog({ draft, others, onChange, onClose }: NewClientDialogProps): ReactNode {
  const { t } = useWords();
  const { name, firstLevel } = draft;
  const [problem, setProblem] = useState<string>();
  const taken = others.map((other) => other.picture);
  const picture = draft.picture ?? nextPicture(taken, firstLevel === 'adult');

  const add = useTask(async () => {
    if (name.trim().length > LONGEST_NAME) return setProblem(t('records.nameTooLong', { most: LONGEST_NAME }));
    const refused = nameProblem(name, others);
    if (refused) return setProblem(t(`clinic.client.${refused}`));
    const client = await clients.save({ name: name.trim(), picture, settings: FIRST_SETTINGS[firstLevel] });
    if (client) return goTo(clientAddress(client.id));
    setProblem(t('clinic.notSaved'));
  });

  return (
    <Dialog
      title={t('clinic.caseload.add')}
      onClose={onClose}
      unsaved={name.trim() !== ''}
      actions={
        <>
          <Target onActivate={onClose}>{t('common.cancel')}</Target>
          <Target look="accent" onActivate={add}>
            {t('common.save')}
          </Target>
        </>
      }
    >
      <Form onSend={add}>
        <TextField
          label={t('clinic.client.name')}
          value={name}
          problem={problem}
          onChange={(typed) => {
            onChange({ ...draft, name: typed });
            setProblem(undefined);
          }}
        />
      </Form>
      <Options
        label={t('settings.choices.firstLevel.label')}
        value={firstLevel}
        options={CHOICES.firstLevel.map((value) => ({ value, label: t(`settings.choices.firstLevel.${value}`) }))}
        onChange={(chosen) => onChange({ ...draft, firstLevel: chosen })}
      />
      <PictureField value={picture} onChange={(chosen) => onChange({ ...draft, picture: chosen })} />
    </Dialog>
  );
}
