import type { ReactNode } from 'react';
import type { Client } from '../../storage/records/client';
import { SERVICE_KINDS } from '../../storage/records/service';
import type { Session } from '../../storage/records/session';
import { Options, Select } from '../../ui/fields/Options';
import { absencesOf } from '../measures/minutes';
import { useWriter } from '../wording/useWriter';
import { makeUpText } from './minutesText';

type Service = Pick<Session, 'service' | 'makeUp'>;

interface ServiceChoicesProps {
  client: Client;
  sessions: readonly Session[];
  day: string;
  service: Service;
  onChange(changes: Service): void;
}

/** A visit's kind, and which absence it makes up for. Both can be chosen before it has any minutes. */
export function ServiceChoices({ client, sessions, day, service, onChange }: ServiceChoicesProps): ReactNode {
  const writer = useWriter();
  const { t } = writer;
  const { makeUp } = service;
  const owed = absencesOf(client, sessions).flatMap((one) =>
    one.madeUpOn.length > 0 || one.day === day ? [] : one.day,
  );
  // The absence that is chosen stays listed, though it is made up now or has been taken back.
  const missed = [...new Set(owed.concat(makeUp?.for ?? []))].sort().reverse();
  const choices: Service['makeUp'][] = [undefined, ...missed.map((one) => ({ for: one })), {}];
  function labelFor(choice: Service['makeUp']): string {
    if (!choice) return t('minutes.service.noMakeUp');
    return !choice.for && missed.length > 0 ? t('minutes.service.makeUpOther') : makeUpText(writer, choice.for);
  }
  return (
    <>
      <Options
        label={t('minutes.service.kind')}
        value={service.service}
        options={SERVICE_KINDS.map((kind) => ({ value: kind, label: t(`minutes.kinds.${kind}`) }))}
        onChange={(kind) => onChange({ service: kind })}
      />
      <Select
        label={t('minutes.service.makeUp')}
        value={makeUp && choices.find((choice) => choice && choice.for === makeUp.for)}
        options={choices.map((choice) => ({ value: choice, label: labelFor(choice) }))}
        onChange={(choice) => onChange({ makeUp: choice })}
      />
    </>
  );
}
