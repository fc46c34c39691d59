import { useState } from 'react';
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
  if (!shown) return <Button onClick={() => setShown(true)}>Show the link</Button>;
  return (
    <Secret>
      <input
        readOnly
        aria-label="Link to this console"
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
      <SettingGroup title="Turn on or off">
        <Switch name="suggestions">Suggested actions</Switch>
        <Switch name="help">Help sheet</Switch>
        <Switch name="ceremony">Titles, introductions and credits</Switch>
      </SettingGroup>
      <div>
        <SettingGroup title="Another display">
          <p className="select-all">
            {view.address}/display/{view.codeHidden ? <Secret instead="····">{view.code}</Secret> : view.code}
          </p>
        </SettingGroup>
        <SettingGroup title="Another console">
          <p className="mb-2">Whoever has this link can run the room and see the answers.</p>
          <ConsoleLink />
        </SettingGroup>
      </div>
    </div>
  );
}
