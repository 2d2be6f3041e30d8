import type { i18n } from 'i18next';
import { useEffect, useState, type ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import type { Assignment } from '../../../storage/records/assignment';
import { assignments } from '../../../storage/shelves';
import { useStored } from '../../../storage/useStored';
import { Icon } from '../../../ui/art/Icon';
import { CopyButton } from '../../../ui/CopyButton';
import { Options } from '../../../ui/fields/Options';
import { TextField } from '../../../ui/fields/TextField';
import { addressForOthers } from '../../../ui/hubInfo';
import { Target } from '../../../ui/input/Target';
import { Notice } from '../../../ui/Notice';
import { Row } from '../../../ui/Page';
import { useAddressForOthers } from '../../../ui/useAddressForOthers';
import { chooseLanguage, LANGUAGES, loadLocale } from '../../../words/languages';
import { createTranslator } from '../../../words/translator';
import { useWords } from '../../../words/useWords';
import { clientAddress } from '../../workspace/addresses';
import { Desk } from '../../workspace/Desk';
import { giveKey, keyOf } from '../assigning';
import { planLink, TEXT_MESSAGE_LENGTH } from '../links/links';
import { publicAddress } from '../links/publicAddress';
import { collectResults } from '../mail/collecting';
import practice from '../practice.module.css';
import { ShareFileButton } from '../ShareFileButton';
import { AddressField } from './AddressField';
import { Handout } from './Handout';
import styles from './handout.module.css';
import { useReturning } from './useReturning';

/** The family's language need not be the therapist's. */
function useTranslator(language: string): i18n | undefined {
  const [translator, setTranslator] = useState<i18n>();
  useEffect(() => {
    let wanted = true;
    void loadLocale(language).then((locale) => wanted && setTranslator(createTranslator(language, locale)));
    return () => {
      wanted = false;
    };
  }, [language]);
  return translator;
}

const ownName = (code: string): string => new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;

function HandoutPage({ assignment, usualAddress }: { assignment: Assignment; usualAddress: string }): ReactNode {
  const { t, language } = useWords();
  const [typedAddress, setTypedAddress] = useState(publicAddress);
  const address = typedAddress ?? usualAddress;
  const { id, clientId, settings } = assignment;
  const familyLanguage = chooseLanguage(settings.lang ?? 'auto', [language]);
  const translator = useTranslator(familyLanguage);
  const link = planLink(address, {
    ...assignment,
    key: keyOf(assignment),
    settings: { ...settings, lang: familyLanguage },
  });
  const long = link.length > TEXT_MESSAGE_LENGTH;
  const returning = useReturning(clientId, address);

  return (
    <Desk ownHeading title={t('practice.handout.title')} back={clientAddress(clientId, 'home')}>
      <div className={styles.controls} data-screen-only="">
        <div className={practice.stack}>
          <TextField label={t('practice.handout.link')} readOnly value={link} onChange={() => {}} />
          <Row>
            {long && <ShareFileButton main name="plan" link={link} />}
            <CopyButton main={!long} link={link} />
            <Target onActivate={() => window.print()}>
              <Icon name="print" />
              {t('practice.handout.print')}
            </Target>
          </Row>
          <Options
            label={t('practice.handout.language')}
            value={familyLanguage}
            options={LANGUAGES.map((code) => ({ value: code, label: ownName(code) }))}
            onChange={(lang) => void assignments.update(id, { settings: { ...settings, lang } })}
          />
        </div>
        <div className={practice.stack}>
          <AddressField address={address} onChange={setTypedAddress} />
          <p>{t('practice.address.about')}</p>
          {returning && <p>{t(`practice.handout.returning.${returning}`, { address: addressForOthers() })}</p>}
        </div>
      </div>
      {translator && (
        <I18nextProvider i18n={translator}>
          <Handout plan={assignment} link={link} byItself={returning === 'byItself'} />
        </I18nextProvider>
      )}
    </Desk>
  );
}

export default function HandoutScreen({ id }: { id: string }): ReactNode {
  const { t } = useWords();
  const assignment = useStored(() => assignments.get(id), [id]);
  const usualAddress = useAddressForOthers();
  useEffect(collectResults, []);
  // An assignment from an earlier version gets its key before its link is shown.
  const needsKey = Boolean(assignment && !assignment.removed && !keyOf(assignment));
  useEffect(() => {
    if (needsKey) void giveKey(id);
  }, [needsKey, id]);
  if (assignment === null || assignment?.removed) return <Notice message={t('practice.handout.missing')} />;
  return assignment && usualAddress && !needsKey && <HandoutPage assignment={assignment} usualAddress={usualAddress} />;
}
