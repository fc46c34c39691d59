import { Bot, Smartphone, UserRoundPen, UserRoundX, Wifi, WifiHigh, WifiLow, WifiOff } from 'lucide-react';
import type { RosterEntry } from '@/lib/protocol';

const GRADES = {
  good: { Icon: Wifi, text: 'Good link', colour: 'text-good' },
  fair: { Icon: WifiHigh, text: 'Fair link', colour: 'text-team' },
  poor: { Icon: WifiLow, text: 'Poor link', colour: 'text-gold' },
};

function stateOf({ removed, hasPhone, connected, bot, link }: RosterEntry, graded: boolean) {
  if (bot && !graded) return { Icon: Bot, text: `Bot: ${bot}`, colour: 'text-team' };
  if (removed) return { Icon: UserRoundX, text: 'Removed', colour: 'text-mist' };
  if (!hasPhone) return { Icon: UserRoundPen, text: 'No phone', colour: 'text-mist' };
  if (!connected) return { Icon: WifiOff, text: 'Offline', colour: 'text-rival' };
  if (link && (graded || link.grade === 'poor')) return GRADES[link.grade];
  return { Icon: Smartphone, text: 'Connected', colour: 'text-good' };
}

interface Props {
  person: RosterEntry;
  graded?: boolean;
  /** The icon alone, where a row is full. */
  brief?: boolean;
}

/** Unless it is `graded`, only a poor link is worth the operator's attention. */
export function Presence({ person, graded = false, brief }: Props) {
  const { Icon, text, colour } = stateOf(person, graded);
  return (
    <span
      title={text}
      className={`relative inline-flex shrink-0 items-center gap-1 text-sm ${colour} ${brief ? '' : 'w-26'}`}
    >
      <Icon size={15} /> <span className={brief ? 'sr-only' : undefined}>{text}</span>
    </span>
  );
}
