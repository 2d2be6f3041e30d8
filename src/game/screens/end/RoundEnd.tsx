import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useSettings } from '../../../settings/context';
import { Icon } from '../../../ui/art/Icon';
import { Dialog } from '../../../ui/Dialog';
import { announce } from '../../../ui/input/announce';
import { Target } from '../../../ui/input/Target';
import { playEffect } from '../../../ui/sound/effects';
import { hush, say } from '../../../ui/sound/speech';
import { phrase } from '../../../words/phrase';
import { useWords } from '../../../words/useWords';
import { countCalls, gameHeadline, henRemark, roundHeadline, winningSeats } from '../../match/ending';
import { isFinished, lastRound, type Game, type Player } from '../../rules/game';
import { Avatar } from '../Avatar';
import menu from '../play/PauseMenu.module.css';
import { SaveGame } from '../review/GameFile';
import { LookBack } from '../review/LookBack';
import { HandsShown } from './HandsShown';
import { Parade } from './Parade';
import styles from './RoundEnd.module.css';
import { ScoreSheet } from './ScoreSheet';

interface RoundEndProps {
  game: Game;
  /** It is the end of the first game, where the count is explained. */
  teaching: boolean;
  nextLabel: string | undefined;
  onNext(): void;
  exits: ReactNode;
}

/** The count, the score sheet and, after the last round, the winner. */
export function RoundEnd({ game, teaching, nextLabel, onNext, exits }: RoundEndProps): ReactNode {
  const { t, text, language } = useWords();
  const { look, celebrate } = useSettings();
  const [showing, setShowing] = useState<'lookBack' | 'more'>();
  const close = (): void => setShowing(undefined);
  const { number } = lastRound(game);
  const finished = isFinished(game);
  const ending = text(roundHeadline(game));
  const headline = finished ? text(gameHeadline(game, (names) => new Intl.ListFormat(language).format(names))) : ending;
  const counted = t('game.roundOf', { round: number + 1, rounds: game.rules.rounds });
  const detail = teaching ? t('game.say.lesson.end') : finished ? `${counted} · ${ending}` : counted;
  const remark = look === 'playful' ? henRemark(game) : undefined;

  const proclaim = useEffectEvent(() => {
    playEffect(finished && celebrate === 'on' ? 'finish' : 'chime');
    announce(headline);
    void say((teaching ? [phrase('game.say.lesson.end')] : countCalls(game)).map(text).join(' '));
  });
  useEffect(() => {
    proclaim();
    return hush;
  }, []);

  if (showing === 'lookBack') return <LookBack game={game} round={number} onClose={close} />;
  return (
    <section className={styles.screen} data-finished={finished ? 'game' : 'round'}>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long count is scrolled by keyboard too */}
      <div className={styles.body} tabIndex={0} role="region" aria-label={t('game.theCount')}>
        <header className={styles.header}>
          {finished && <Parade game={game} winners={winningSeats(game)} />}
          <h1 data-prompt="">{headline}</h1>
          <p>{detail}</p>
        </header>
        <HandsShown game={game} seats={game.players.map((_, seat) => seat)} />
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
        <Target look="accent" className={styles.next} data-next="" onActivate={onNext}>
          <Icon name="play" />
          {nextLabel ?? t('game.nextRound')}
        </Target>
        <Target className={styles.roomy} onActivate={() => setShowing('lookBack')}>
          <Icon name="eye" />
          {t('game.lookBack')}
        </Target>
        <Target label={t('game.more')} onActivate={() => setShowing('more')}>
          <Icon name="grid" />
          <span className={styles.roomy}>{t('game.more')}</span>
        </Target>
      </footer>
      {showing === 'more' && (
        <Dialog title={counted} onClose={close} actions={<Target onActivate={close}>{t('common.close')}</Target>}>
          <div className={menu.menu}>
            <Target onActivate={() => setShowing('lookBack')}>
              <Icon name="eye" />
              {t('game.lookBack')}
            </Target>
            <SaveGame game={game} />
            {exits}
          </div>
        </Dialog>
      )}
    </section>
  );
}
