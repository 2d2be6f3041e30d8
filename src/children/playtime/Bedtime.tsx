import { useEffect, useEffectEvent, type CSSProperties, type ReactNode } from 'react';
import { henName } from '../../activities/errands/errand';
import { giftsOf, hatchedHens } from '../../activities/flock';
import { CareScene } from '../../activities/runner/CareScene';
import { useKeeper } from '../../activities/runner/keeper';
import { useCare } from '../../activities/runner/useCare';
import { useVoice } from '../../activities/runner/useVoice';
import { useSettings } from '../../settings/context';
import { goTo } from '../../ui/address';
import { Hen } from '../../ui/art/Hen';
import { Icon } from '../../ui/art/Icon';
import { Target } from '../../ui/input/Target';
import { playEffect } from '../../ui/sound/effects';
import { phrase } from '../../words/phrase';
import { useWords } from '../../words/useWords';
import styles from './Bedtime.module.css';
import { Coop, Dusk } from './Dusk';

/** The end of a playtime: the hens go to bed, one hatches or gets a gift, and the only way on is to the yard. */
export function Bedtime(): ReactNode {
  const { t, text } = useWords();
  const { celebrate, theme } = useSettings();
  const { keepsakes } = useKeeper();
  const cared = useCare('playtime');
  // Without celebrations, what is new waits quietly in the yard.
  const care = celebrate === 'on' ? cared : undefined;
  const voice = useVoice();
  const news = care
    ? text(phrase(care.kind === 'hatched' ? 'playtime.say.hatched' : 'playtime.say.gift', { hen: henName(care.hen) }))
    : '';
  const asleep = hatchedHens(keepsakes).filter((hen) => hen !== care?.hen);
  const headline = t(asleep.length > 0 ? 'playtime.say.bedtime' : 'playtime.say.evening');

  const tell = useEffectEvent(() => {
    if (care) playEffect('finish');
    void voice.speak(() => [headline, news, t('playtime.say.look')].filter(Boolean));
  });
  useEffect(() => tell(), []);

  return (
    <main className={styles.bedtime} data-finished="">
      {theme === 'warm' && <Dusk className={styles.dusk} />}
      <h1 className={styles.headline} data-prompt="">
        {headline}
        <span>{news}</span>
      </h1>
      {care ? <CareScene care={care} className={styles.scene} /> : <div className={styles.scene} />}
      <div className={styles.perch} aria-hidden>
        {asleep.map((hen, at) => (
          <Hen
            key={hen}
            hen={hen}
            mood="sleep"
            gifts={giftsOf(keepsakes, hen)}
            style={{ '--at': at } as CSSProperties}
          />
        ))}
      </div>
      <Target look="accent" className={styles.onward} onActivate={() => goTo('/yard?bedtime', { replace: true })}>
        <Coop />
        {t('playtime.say.toYard')}
        <Icon name="next" />
      </Target>
    </main>
  );
}
