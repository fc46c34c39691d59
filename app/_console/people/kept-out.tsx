import { t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Problem } from '../../_ui/problem';
import { SettingGroup } from '../setting';
import { useDesk } from '../use-desk';
import { useSubmit } from '../use-submit';

export function KeptOut() {
  const { keptOut } = useDesk().view.admission;
  const { send, problem } = useSubmit();
  if (keptOut.length === 0) return null;
  return (
    <SettingGroup title={t('Phones kept out')}>
      <ul className="flex flex-col gap-1">
        {keptOut.map(({ id, name }) => (
          <li key={id} className="flex items-center justify-between gap-2">
            <bdi className="truncate">{name}</bdi>
            <Button
              className="shrink-0"
              aria-label={t('Let back in: {name}', { name })}
              onClick={() => send('room.letBackIn', { player: id })}
            >
              {t('Let back in')}
            </Button>
          </li>
        ))}
      </ul>
      <Problem>{problem}</Problem>
    </SettingGroup>
  );
}
