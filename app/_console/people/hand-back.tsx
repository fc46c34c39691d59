import type { RosterEntry } from '@/lib/protocol';
import { t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Presence } from '../presence';
import { useDesk } from '../use-desk';

/** A bot has their seat, and their phone is connected. */
export const isBack = ({ bot, connected }: RosterEntry): boolean => bot !== null && connected;

export function PresenceOrHandBack({ person, brief }: { person: RosterEntry; brief?: boolean }) {
  const { desk } = useDesk();
  if (!isBack(person)) return <Presence person={person} brief={brief} />;
  return (
    <Button
      look="primary"
      className="min-h-5! shrink-0 px-1.5! text-xs!"
      aria-label={t('{name} is here: hand the seat back', { name: person.name })}
      title={t('A bot has this seat, and its person’s phone is connected')}
      onClick={() => void desk.act('room.setBot', { player: person.id, bot: null })}
    >
      {t('Here: hand back')}
    </Button>
  );
}
