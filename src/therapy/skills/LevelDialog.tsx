import { useState, type ReactNode } from 'react';
import { findActivity } from '../../activities/catalog';
import { isLadder, linkTo } from '../../activities/ids';
import { levelName } from '../../activities/naming';
import { canFindLevel } from '../../activities/run/finding';
import { LevelPicture } from '../../activities/runner/LevelPicture';
import { findWorksheet } from '../../activities/sheets/worksheets';
import { canPlay, findingStep, ownLevel } from '../../session/steps';
import type { Client } from '../../storage/records/client';
import type { PlanStep } from '../../storage/records/plan';
import { clients } from '../../storage/shelves';
import { useStored } from '../../storage/useStored';
import { useAddress } from '../../ui/address';
import { Icon } from '../../ui/art/Icon';
import { Dialog } from '../../ui/Dialog';
import { Select } from '../../ui/fields/Options';
import { Target } from '../../ui/input/Target';
import { Row } from '../../ui/Page';
import { useWords } from '../../words/useWords';
import { SendHomeButton } from '../home-practice/SendHomeButton';
import { findClients } from '../wording/clientText';
import { stepName } from '../wording/stepWords';
import { clientAddress } from '../workspace/addresses';
import { GoButton } from '../workspace/GoButton';
import { Aside } from '../workspace/Panel';
import { setLevel } from '../workspace/setLevel';
import styles from './skills.module.css';

interface LevelDialogProps {
  step: PlanStep;
  /** Without a client, the dialog asks who it is for. */
  client?: Client;
  onClose(): void;
}

/** Where a step starts: in a session of the client's or, with no client, just to be tried. */
function addressOf({ activity, level = 1, finding, medium }: PlanStep, client?: Client): string {
  const grade = { level: finding ? 'find' : String(level) };
  if (client) return `${clientAddress(client.id, 'start')}?${new URLSearchParams({ activity, medium, ...grade })}`;
  return findActivity(activity) ? `/activity/${linkTo(activity, grade)}` : '/new-game';
}

/** What can be done with a level: run it, print it, send it home, or start there from now on. */
export function LevelDialog({ step, client: given, onClose }: LevelDialogProps): ReactNode {
  const { t, language } = useWords();
  const here = useAddress();
  const everyone = useStored(() => (given ? Promise.resolve([]) : clients.all()), [given?.id]) ?? [];
  const [chosenId, setChosenId] = useState<string>();
  const offered = findClients(everyone, language, '').filter(({ archived }) => !archived);
  const client = given ?? offered.find(({ id }) => id === chosenId);
  const activity = findActivity(step.activity);
  const { level, finding, medium } = step;
  const playable = client ? canPlay(step, client) : medium === 'screen';

  const actions = (
    <>
      <Target onActivate={onClose}>{t('common.cancel')}</Target>
      <GoButton to={addressOf(step, client)} look="accent" icon="play" disabled={!playable}>
        {t(client ? 'session.start' : 'skills.try')}
      </GoButton>
    </>
  );
  return (
    <Dialog
      title={finding ? t('skills.findIn', { name: stepName(t, step) }) : stepName(t, step)}
      onClose={onClose}
      unsaved={false}
      actions={actions}
    >
      {finding && <p>{t('skills.findAbout')}</p>}
      {activity && level && (
        <div className={styles.chosen}>
          <LevelPicture activity={activity} level={level} />
          <p>
            <b>{t('runner.level', { level })}</b> · {levelName(t, activity.id, level)}
          </p>
        </div>
      )}
      {offered.length > 0 && (
        <Select
          label={t('skills.for')}
          value={chosenId}
          options={[
            { value: undefined, label: t('skills.nobody') },
            ...offered.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={setChosenId}
        />
      )}
      {!client && <Aside>{t('skills.unrecorded')}</Aside>}
      {client && !playable && <Aside>{t('runner.needsColor')}</Aside>}
      {!finding && medium === 'screen' && (
        <Row>
          {level && findWorksheet(step.activity) && (
            <GoButton to={`/print/${linkTo(step.activity, { level, back: encodeURIComponent(here) })}`} icon="print">
              {t('skills.print')}
            </GoButton>
          )}
          {client && <SendHomeButton client={client} steps={[step]} />}
          {client && activity?.realTiles && (
            <GoButton to={addressOf({ ...step, medium: 'tiles' }, client)} icon="play">
              {t('session.medium.tiles')}
            </GoButton>
          )}
          {activity && canFindLevel(activity) && !isLadder(activity.id) && playable && (
            <GoButton to={addressOf(findingStep(activity.id), client)} icon="search">
              {t('skills.find')}
            </GoButton>
          )}
          {client && activity && level && (
            <Target
              selected={ownLevel(activity, client) === level}
              onActivate={() => setLevel(client.id, activity.id, level)}
            >
              <Icon name="check" />
              {t(ownLevel(activity, client) === level ? 'skills.startsHere' : 'skills.startHere')}
            </Target>
          )}
        </Row>
      )}
    </Dialog>
  );
}
