import type { i18n } from 'i18next';
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { I18nextProvider, useTranslation } from 'react-i18next';
import { SettingsContext, useSettings } from '../../settings/context';
import { tileOf } from '../../tiles/tile';
import { chooseLanguage, loadLocale } from '../../words/languages';
import { phrase, type Phrase } from '../../words/phrase';
import { createTranslator } from '../../words/translator';
import { useWords } from '../../words/useWords';
import { Chicken } from '../art/Chicken';
import { Icon } from '../art/Icon';
import { classes } from '../classes';
import { Felt } from '../Felt';
import { Target } from '../input/Target';
import { PhraseText } from '../PhraseText';
import { playEffect } from '../sound/effects';
import { saySample } from '../sound/speech';
import { deliveryOf } from '../sound/useSoundSettings';
import { brightValue } from '../theme/bright';
import { Domino } from '../tile/Domino';
import { useForm } from './form';
import styles from './Preview.module.css';

const SOUGHT = 3;
const TILES = [tileOf(SOUGHT, 5), tileOf(2, 6)];

/** A small task that can be played, to try the filters and hear the voice. */
function Sample(): ReactNode {
  const { t, text, tileName, language } = useWords();
  const settings = useSettings();
  const [picked, setPicked] = useState<number>();
  const { look, input, brightPips } = settings;
  const question = phrase('settings.say.sample', { color: { color: SOUGHT } });
  const asked = brightPips === 'off' ? question : phrase('settings.say.sampleNumber', { number: { number: SOUGHT } });

  function speak(said: Phrase): void {
    if (settings.speech === 'on') saySample(text(said), deliveryOf(settings, language));
  }

  function pick(index: number): void {
    const next = index === picked ? undefined : index;
    setPicked(next);
    playEffect(next === 0 ? 'chime' : 'clack', 1, settings.effects === 'on' ? settings.effectsVolume / 100 : 0);
    speak(next === 0 ? phrase('settings.say.found') : asked);
  }

  const shown = picked === 0 ? phrase('settings.say.found') : asked;
  return (
    <>
      <div className={styles.promptLine} data-side={settings.side} lang={language}>
        <Target look="roundAccent" label={t('settings.listen')} onActivate={() => speak(shown)}>
          <Icon name="speaker" />
        </Target>
        <p className={styles.prompt}>
          <PhraseText phrase={shown} />
        </p>
      </div>
      <Felt className={styles.felt} data-filtered="">
        {TILES.map((tile, index) => (
          <Target
            key={tile.id}
            look="bare"
            className={classes(styles.tile, index === 0 && input !== 'touch' && styles.highlighted)}
            label={tileName(tile)}
            selected={picked === index}
            onActivate={() => pick(index)}
          >
            <Domino tile={tile} ring={picked === index} picture />
          </Target>
        ))}
        {look === 'playful' && <Chicken className={styles.hen} />}
      </Felt>
    </>
  );
}

/** Drawn with the settings being edited, whatever those of the page around it are. */
export function Preview(): ReactNode {
  const { t } = useWords();
  const { settings } = useForm();
  const [translator, setTranslator] = useState<i18n>(useTranslation().i18n);
  const language = chooseLanguage(settings.lang, navigator.languages);

  useEffect(() => {
    let wanted = true;
    void loadLocale(language).then(
      (locale) => wanted && setTranslator(createTranslator(language, locale, settings.look)),
    );
    return () => {
      wanted = false;
    };
  }, [language, settings.look]);

  return (
    <section
      className={styles.preview}
      style={{ '--highlight': brightValue(settings.highlight) } as CSSProperties}
      aria-label={t('settings.preview')}
      data-theme={settings.theme}
      data-size={settings.size}
    >
      <SettingsContext value={settings}>
        <I18nextProvider i18n={translator}>
          <Sample />
        </I18nextProvider>
      </SettingsContext>
    </section>
  );
}
