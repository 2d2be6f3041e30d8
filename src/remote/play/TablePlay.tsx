import { useMemo, useState, type ReactNode } from 'react';
import { NO_SEAT, type Send } from '../../game/match/view';
import { GameView } from '../../game/screens/GameView';
import { PauseMenu } from '../../game/screens/play/PauseMenu';
import { goTo } from '../../ui/address';
import { Icon, type IconName } from '../../ui/art/Icon';
import { Dialog } from '../../ui/Dialog';
import { Target } from '../../ui/input/Target';
import { useWords } from '../../words/useWords';
import type { SeatEvent } from '../protocol';
import { useCommands } from '../useCommands';
import type { Seen, TableLink } from '../useTable';
import { PlayersDialog } from './PlayersDialog';
import { Reactions } from './Reactions';
import { SettingsDialog } from './SettingsDialog';
import { withoutSums, type Play } from './shownPlay';
import { useCompany } from './useCompany';
import { useCurtain } from './useCurtain';
import { useOwnSettings } from './useOwnSettings';
import { useReading } from './useReading';
import { useShownPlay } from './useShownPlay';
import { useTrouble } from './useTrouble';

/** A refusal takes the prompt's place for this long. */
const REFUSAL_MS = 5000;

interface TablePlayProps {
  table: TableLink;
  seen: Seen;
  play: Play;
}

/** The game at a table on the hub, on the same screens as any other game. */
export function TablePlay({ table, seen, play: live }: TablePlayProps): ReactNode {
  const { t } = useWords();
  const [shown, goOn] = useShownPlay(live);
  const { at, game } = shown.play;
  useReading(table, seen, shown.behind);
  const commands = useCommands(table, REFUSAL_MS);
  const trouble = useTrouble(table.line, commands.refusal);
  const [paused, setPaused] = useState(false);
  const [dialog, setDialog] = useState<'players' | 'settings' | 'reactions'>();
  const closeDialog = (): void => setDialog(undefined);

  const move = async (event: SeatEvent): Promise<void> => void (await commands.give({ kind: 'move', at, event }));
  // Nobody asked for this, so its refusal gets no word.
  const conceal = (): void => void table.send({ kind: 'move', at, event: { kind: 'conceal' } });
  const told = useMemo(() => withoutSums(shown.play), [shown.play]);
  const own = useOwnSettings(table.id, seen, told);
  const [view, openCurtain] = useCurtain(own.view, paused, conceal);
  const hasSeat = view.seat !== NO_SEAT;

  const company = useCompany({
    ...{ table, seen, live, shown, commands, trouble },
    onDoor: () => setDialog('players'),
    onReactions: hasSeat ? () => setDialog('reactions') : undefined,
  });

  const send: Send = (event) => {
    // A hint and a misfit matter only to a session's record.
    if (event.kind === 'hint' || event.kind === 'misfit') return undefined;
    if (event.kind === 'reveal') openCurtain();
    return move(event as SeatEvent);
  };

  // If someone else asked first, the command is stale, and this device goes on with their deal.
  function next(kind: 'next-round' | 'rematch'): void {
    goOn();
    if (!shown.behind) void commands.give({ kind, at });
  }
  const mayDeal = hasSeat || seen.isHost;

  const reactions = (close: () => void): ReactNode =>
    hasSeat && (
      <Reactions
        onReact={(reaction) => {
          table.react(view.seat, reaction);
          close();
        }}
      />
    );
  const button = (icon: IconName, label: string, act: () => void, look?: 'accent'): ReactNode => (
    <Target look={look} onActivate={act}>
      <Icon name={icon} />
      {label}
    </Target>
  );
  const door = company.shortcut?.urgent && button('door', company.shortcut.label, () => setDialog('players'), 'accent');
  const players = button('people', t('remote.players.title'), () => setDialog('players'));
  const settings = button('gear', t('settings.title'), () => setDialog('settings'));
  const home = button('home', t('common.home'), () => goTo('/'));

  return (
    <>
      <GameView
        key={game}
        {...{ view, send, company }}
        held={dialog !== undefined}
        onPause={setPaused}
        menu={(controls) => (
          <PauseMenu
            {...controls}
            first={
              <>
                {door}
                {reactions(controls.onClose)}
                {settings}
              </>
            }
            exits={
              <>
                {players}
                {home}
              </>
            }
          />
        )}
        onNextRound={mayDeal ? () => next('next-round') : undefined}
        onDone={mayDeal ? () => next('rematch') : undefined}
        doneLabel={t('game.playAgain')}
        exits={(close) => (
          <>
            {reactions(close)}
            {players}
            {settings}
            {home}
          </>
        )}
      />
      {dialog === 'players' && (
        <PlayersDialog {...{ table, seen, own, trouble }} give={commands.give} onClose={closeDialog} />
      )}
      {dialog === 'settings' && <SettingsDialog onChange={own.change} onClose={closeDialog} />}
      {dialog === 'reactions' && (
        <Dialog
          title={t('remote.react')}
          onClose={closeDialog}
          actions={<Target onActivate={closeDialog}>{t('common.close')}</Target>}
        >
          {reactions(closeDialog)}
        </Dialog>
      )}
    </>
  );
}
