import { useState } from 'react';
import { rich, t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Problem } from '../../_ui/problem';
import { Confirm } from '../confirm';
import { SettingGroup } from '../setting';
import { useDesk } from '../use-desk';
import { useSubmit } from '../use-submit';

export function ConfirmForget({ name, ...answers }: { name: string; onYes: () => void; onCancel: () => void }) {
  return (
    <Confirm yes={t('Yes, forget for good')} {...answers}>
      {rich(
        'This wipes the name, photo and answers of <b>{name}</b> from this room, and cannot be undone. Their results stay, under a neutral name.',
        { name, b: <bdi className="font-bold" /> },
      )}
    </Confirm>
  );
}

/** Those who were removed, and whose names the room still holds. */
export function Departed() {
  const { departed } = useDesk().view.evening;
  const { send, problem } = useSubmit();
  const [asking, setAsking] = useState<string | null>(null);
  if (departed.length === 0) return null;
  function forget(player: string) {
    setAsking(null);
    send('room.forgetPlayer', { player });
  }
  return (
    <SettingGroup title={t('Removed, but still named')}>
      <ul className="flex flex-col gap-1">
        {departed.map(({ id, name }) => (
          <li key={id}>
            <div className="flex items-center justify-between gap-2">
              <bdi className="truncate">{name}</bdi>
              <Button aria-label={t('Forget {name}', { name })} onClick={() => setAsking(id)}>
                {t('Forget')}
              </Button>
            </div>
            {asking === id && <ConfirmForget name={name} onYes={() => forget(id)} onCancel={() => setAsking(null)} />}
          </li>
        ))}
      </ul>
      <Problem>{problem}</Problem>
    </SettingGroup>
  );
}
