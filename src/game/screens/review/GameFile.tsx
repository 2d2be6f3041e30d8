import { useState, type ReactNode } from 'react';
import { fileStamp } from '../../../storage/time';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { FileButton } from '../../../ui/FileButton';
import { Target } from '../../../ui/input/Target';
import { useSaveFile } from '../../../ui/files/useSaveFile';
import { useWords } from '../../../words/useWords';
import type { Match } from '../../match/match';
import { LARGEST_FILE, readGameFile, writeGameFile, type FiledGame, type OpenedGame } from './gameFileText';

export function SaveGame({ match }: { match: Match }): ReactNode {
  const { t } = useWords();
  const saver = useSaveFile();
  const save = (): void =>
    void saver.save(`chicken-foot-${fileStamp()}.json`, new Blob([writeGameFile(match)], { type: 'application/json' }));
  return (
    <>
      <Target data-grown-ups="" onActivate={save}>
        <Icon name="download" />
        {t('review.file.save')}
      </Target>
      {saver.dialog}
    </>
  );
}

async function open(file: File): Promise<OpenedGame> {
  try {
    return readGameFile(new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer()));
  } catch {
    return { problem: 'damaged' };
  }
}

/** Calls `onOpen` only with a sound game, so a bad file costs nothing. */
export function OpenGame({ onOpen }: { onOpen(filed: FiledGame): void }): ReactNode {
  const { t } = useWords();
  const [refused, setRefused] = useState<Exclude<OpenedGame, FiledGame>>();
  const close = (): void => setRefused(undefined);
  const take = (opened: OpenedGame): void => ('game' in opened ? onOpen(opened) : setRefused(opened));

  return (
    <>
      <FileButton label={t('review.file.open')} onChosen={(file) => void open(file).then(take)} />
      {refused && (
        <Dialog
          title={t('review.file.refused')}
          onClose={close}
          actions={<Target onActivate={close}>{t('common.close')}</Target>}
        >
          <p role="alert">
            {t(`review.file.${refused.problem}`)}{' '}
            {refused.round !== undefined &&
              t(refused.move === undefined ? 'review.file.inRound' : 'review.file.atMove', {
                round: refused.round + 1,
                move: (refused.move ?? 0) + 1,
              })}
          </p>
          <p>{t('review.file.nothingLost')}</p>
        </Dialog>
      )}
    </>
  );
}
