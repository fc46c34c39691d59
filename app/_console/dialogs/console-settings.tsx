import { useState } from 'react';
import { t } from '../../_language/say';
import { kept } from '../../_client/kept';
import { Button } from '../../_ui/button';
import { QrCode } from '../../_ui/qr-code';
import { Secret } from '../secret';
import { SettingGroup } from '../setting';
import { Switch } from '../switch';
import { useDesk } from '../use-desk';

function ConsoleLink() {
  const { address, code } = useDesk().view;
  const [shown, setShown] = useState(false);
  const link = `${address}/console/${code}#key=${kept(`operator.${code}`)}`;
  if (!shown) return <Button onClick={() => setShown(true)}>{t('Show the link')}</Button>;
  return (
    <Secret>
      <input
        readOnly
        aria-label={t('Link to this console')}
        value={link}
        onFocus={(event) => event.target.select()}
        className="field mb-2 w-full"
      />
      <QrCode url={link} className="size-44 rounded-lg" />
    </Secret>
  );
}

export function ConsoleSettings() {
  const { view } = useDesk();
  return (
    <div className="grid grid-cols-1 gap-x-10 md:grid-cols-2">
      <SettingGroup title={t('Turn on or off')}>
        <Switch name="suggestions">{t('Suggested actions')}</Switch>
        <Switch name="help">{t('Help sheet')}</Switch>
        <Switch name="ceremony">{t('Titles, introductions and credits')}</Switch>
      </SettingGroup>
      <div>
        <SettingGroup title={t('Another display')}>
          <p className="select-all">
            {`${view.address}/display/`}
            {view.codeHidden ? <Secret instead="····">{view.code}</Secret> : view.code}
          </p>
        </SettingGroup>
        <SettingGroup title={t('Another console')}>
          <p className="mb-2">{t('Whoever has this link can run the room and see the answers.')}</p>
          <ConsoleLink />
        </SettingGroup>
      </div>
    </div>
  );
}
