import { useEffect, useState, type ReactNode } from 'react';
import type { InputMethod } from '../../../storage/item';
import { Icon } from '../../../ui/art/Icon';
import { Felt } from '../../../ui/Felt';
import { RestButton } from '../../../ui/input/RestButton';
import { Target } from '../../../ui/input/Target';
import { Name } from '../../../ui/Name';
import { playEffect } from '../../../ui/sound/effects';
import { say } from '../../../ui/sound/speech';
import type { Phrase } from '../../../words/phrase';
import { useWords } from '../../../words/useWords';
import { countingPages, moreHelp } from '../../match/counting';
import { namesOf } from '../../match/names';
import type { CountingTask, MatchView, Send } from '../../match/view';
import type { Player } from '../../rules/game';
import { handScore, isYolked } from '../../rules/score';
import { Avatar } from '../Avatar';
import styles from './Counting.module.css';
import { PipsToTouch, TilesToTouch } from './ThingsToTouch';

const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

interface CountingProps {
  view: MatchView;
  task: CountingTask;
  send: Send;
  status: Phrase | undefined;
}

/** A seat counts what it holds, and then says how much that is. A wrong sum brings more help. */
export function Counting({ view: { rules, players }, task, send, status }: CountingProps): ReactNode {
  const { t, text } = useWords();
  const { seat, hand, choices } = task;
  const player = players[seat] as Player;
  const onCounted = (method: InputMethod): void => void send({ kind: 'counted', by: seat }, method);
  const [help, setHelp] = useState(task.help);
  const [missed, setMissed] = useState(false);
  const [pageNumber, setPageNumber] = useState(0);
  const [touched, setTouched] = useState<readonly number[]>([]);

  const pages = countingPages(hand, rules, help);
  const page = pages[pageNumber];
  const before = sumOf(pages.slice(0, pageNumber).flatMap(({ values }) => values));
  const totals = touched.map((_, nth) => before + sumOf(touched.slice(0, nth + 1).map((at) => page?.values[at] ?? 0)));
  const total = totals.at(-1) ?? before;
  const pageDone = touched.length === page?.values.length;
  const asking = !page || (pageDone && pageNumber === pages.length - 1);
  const sum = handScore(hand, rules);

  const things = rules.scoring;
  const touching = page?.kind === 'pips' ? 'pips' : things === 'tiles' ? 'tiles' : 'add';
  const doing = pageDone ? t('game.say.count.next') : t(`game.say.count.touch.${touching}`);
  const prompt = asking ? t(`game.say.count.howMany.${things}`) : doing;
  const opening = missed ? t('game.say.count.again') : player.bot ? t('game.say.lesson.count') : '';
  const blankShown = page?.kind !== 'pips' && isYolked(page?.tiles ?? hand, rules);
  const penalty = blankShown && t('game.say.count.penalty', { points: rules.blankPenalty });
  const words = [!asking && total === 0 && opening, penalty, prompt].filter(Boolean).join(' ');
  const spoken = asking || total === 0 || pageDone || blankShown ? words : undefined;
  useEffect(() => {
    if (spoken) void say(spoken, { queue: true });
  }, [spoken]);

  function touch(index: number): void {
    setTouched([...touched, index]);
    void say(String(total + (page?.values[index] ?? 0)));
  }

  function turnTo(number: number): void {
    setPageNumber(number);
    setTouched([]);
  }

  function answer(choice: number, method: InputMethod): void {
    if (choice === sum) {
      playEffect('chime');
      return onCounted(method);
    }
    setHelp(moreHelp(help));
    setMissed(true);
    turnTo(0);
  }

  const marks = (index: number): number | undefined => totals[touched.indexOf(index)];
  return (
    <div className={styles.screen}>
      <div className={styles.stage} data-stage="">
        <h1 className={styles.prompt} data-prompt="" aria-live="polite">
          {status ? text(status) : words}
        </h1>
        <Felt className={styles.felt}>
          {page?.kind === 'pips' ? (
            <PipsToTouch key={pageNumber} tile={page.tile} half={page.half} marks={marks} onTouch={touch} />
          ) : (
            <TilesToTouch tiles={page?.tiles ?? hand} marks={marks} onTouch={page && touch} />
          )}
        </Felt>
        <div className={styles.answers}>
          {asking ? (
            choices.map((choice) => (
              <Target key={choice} data-sum={choice} onActivate={(method) => answer(choice, method)}>
                {choice}
              </Target>
            ))
          ) : (
            <>
              <output className={styles.total}>{total}</output>
              {pageDone && (
                <Target look="accent" label={t('game.say.count.next')} onActivate={() => turnTo(pageNumber + 1)}>
                  <Icon name="next" />
                </Target>
              )}
            </>
          )}
        </div>
      </div>
      <div className={styles.who}>
        <Avatar player={player} seat={seat} className={styles.hen} />
        <Name name={player.name} among={namesOf({ players })} className={styles.name} />
        <RestButton />
        <Target look="round" label={t('game.say.count.skip')} title={t('game.say.count.skip')} onActivate={onCounted}>
          <Icon name="skip" />
        </Target>
      </div>
    </div>
  );
}
