import { Bot, Smartphone, UserRoundPen, UserRoundX, WifiOff } from 'lucide-react';
import type { RosterEntry } from '@/lib/protocol';

function stateOf({ removed, hasPhone, connected, bot }: RosterEntry) {
  if (bot) return { Icon: Bot, text: `Bot: ${bot}`, colour: 'text-team' };
  if (removed) return { Icon: UserRoundX, text: 'Removed', colour: 'text-mist' };
  if (!hasPhone) return { Icon: UserRoundPen, text: 'No phone', colour: 'text-mist' };
  return connected
    ? { Icon: Smartphone, text: 'Connected', colour: 'text-good' }
    : { Icon: WifiOff, text: 'Offline', colour: 'text-rival' };
}

export function Presence({ person }: { person: RosterEntry }) {
  const { Icon, text, colour } = stateOf(person);
  return (
    <span className={`inline-flex w-26 shrink-0 items-center gap-1 text-sm ${colour}`}>
      <Icon size={15} /> {text}
    </span>
  );
}
