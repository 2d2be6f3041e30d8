import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import type { InputMethod } from '../../../storage/item';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { Felt } from '../../../ui/Felt';
import { Options } from '../../../ui/fields/Options';
import { announce } from '../../../ui/input/announce';
import { Target } from '../../../ui/input/Target';
import { playEffect } from '../../../ui/sound/effects';
import { hush, say } from '../../../ui/sound/speech';
import { phrase } from '../../../words/phrase';
import { useWords } from '../../../words/useWords';
import { gameHeadline, henRemark, roundHeadline, saidAtCount, winningSeats } from '../../match/ending';
import { whyStuck } from '../../match/talk';
import { isFinished, lastRound, type Game, type Player } from '../../rules/game';
import { Avatar } from '../Avatar';
import type { Company } from '../company';
import menu from '../play/PauseMenu.module.css';
import { LookBack } from '../review/LookBack';
import { HandsShown } from './HandsShown';
import { Parade } from './Parade';
import styles from './RoundEnd.module.css';
import { ScoreSheet } from './ScoreSheet';
import { usePaging } from './usePaging';

export interface RoundEndProps {
  game: Game;
  /** Whether this ends the first game, where the count is explained. */
  teaching: boolean;
  nextLabel: string | undefined;
  onNext: ((method: InputMethod) => void) | undefined;
  exits: ReactNode | ((closeMenu: () => void) => ReactNode);
  company: Company | undefined;
  /** The screen is read from across a room, and nobody touches it. */
  unattended: boolean;
}

/** The count, the score sheet and, after the last round, the winner. */
export function RoundEnd(props: RoundEndProps): ReactNode {
  const { game, teaching, nextLabel, onNext, exits, company, unattended } = props;
  const { status, shout, shortcut } = company ?? {};
  const { t, text, language } = useWords();
  const { look, celebrate } = useSettings();
  const [more, setMore] = useState(false);
  const [lookingAt, setLookingAt] = useState<number>();
  const close = (): void => setMore(false);
  const { ref: body, overflows, turnPage } = usePaging(unattended);
  const round = lastRound(game);
  const { number } = round;
  const finished = isFinished(game);
  const ending = text(roundHeadline(game));
  const headline = finished ? text(gameHeadline(game, (names) => new Intl.ListFormat(language).format(names))) : ending;
  const counted = t('game.roundOf', { round: number + 1, rounds: game.rules.rounds });
  const detail = teaching ? t('game.say.lesson.end') : finished ? `${counted} · ${ending}` : counted;
  const next = nextLabel ?? t('game.nextRound');
  const remark = look === 'playful' ? henRemark(game) : undefined;

  const proclaim = useEffectEvent(() => {
    playEffect(finished && celebrate === 'on' ? 'finish' : 'chime');
    announce(headline);
    void say((teaching ? [phrase('game.say.lesson.end')] : saidAtCount(game)).map(text).join(' '));
  });
  useEffect(() => {
    proclaim();
    return hush;
  }, []);

  if (lookingAt !== undefined)
    return <LookBack game={game} round={lookingAt} onClose={() => setLookingAt(undefined)} />;
  return (
    <section
      className={styles.screen}
      data-finished={finished ? 'game' : 'round'}
      data-unattended={unattended || undefined}
    >
      <div className={styles.parts}>
        {company && (
          <div className={styles.status} role="status">
            {shout ? (
              <p data-call="">
                <Avatar player={game.players[shout.seat] as Player} seat={shout.seat} className={styles.caller} />
                {shout.picture}
                {text(shout.phrase)}
              </p>
            ) : (
              status && <p>{text(status)}</p>
            )}
          </div>
        )}
        {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long count is scrolled by keyboard too */}
        <div ref={body} className={styles.body} tabIndex={0} role="region" aria-label={t('game.theCount')}>
          <header className={styles.header}>
            {finished && <Parade game={game} winners={winningSeats(game)} />}
            <h1 data-prompt="">{headline}</h1>
            <p>{detail}</p>
            {round.ending === 'blocked' && <p>{text(whyStuck(round))}</p>}
          </header>
          <Felt className={styles.felt}>
            <HandsShown game={game} hands={round.hands} scored />
          </Felt>
          <div className={styles.aside}>
            <ScoreSheet game={game} />
            {remark && (
              <p className={styles.remark}>
                <Avatar player={game.players[remark.seat] as Player} seat={remark.seat} className={styles.speaker} />
                <q>{text(remark.phrase)}</q>
              </p>
            )}
          </div>
        </div>
        <footer className={styles.footer}>
          {onNext && (
            <Target look="accent" className={styles.next} data-next="" deliberate onActivate={onNext}>
              <Icon name="play" />
              {next}
            </Target>
          )}
          {overflows && (
            <Target className={styles.readOn} keypad onActivate={turnPage}>
              <Icon name="down" />
              {t('game.readOn')}
            </Target>
          )}
          {shortcut?.urgent ? (
            <Target
              key="urgent"
              look="accent"
              className={styles.urgent}
              label={shortcut.label}
              onActivate={shortcut.onActivate}
            >
              <Icon name={shortcut.icon} />
            </Target>
          ) : (
            <Target className={styles.lookBack} onActivate={() => setLookingAt(number)}>
              <Icon name="eye" />
              {t('game.lookBack')}
            </Target>
          )}
          <Target onActivate={() => setMore(true)}>
            <Icon name="grid" />
            {t('game.more')}
          </Target>
        </footer>
      </div>
      {more && (
        <Dialog title={counted} onClose={close} actions={<Target onActivate={close}>{t('common.close')}</Target>}>
          {exits && <div className={menu.menu}>{typeof exits === 'function' ? exits(close) : exits}</div>}
          <Options
            label={t('game.lookBackAt')}
            value={undefined}
            options={game.rounds.map((_, value) => ({ value, label: `${value + 1}` }))}
            onChange={(at) => {
              close();
              setLookingAt(at);
            }}
          />
        </Dialog>
      )}
    </section>
  );
}
