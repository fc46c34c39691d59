import { Bot, Smartphone, UserRoundPen, UserRoundX, Wifi, WifiHigh, WifiLow, WifiOff } from 'lucide-react';
import { msg } from '@/lib/language/words';
import type { RosterEntry } from '@/lib/protocol';
import { say, t } from '../_language/say';
import { botOf } from './people/bot-words';

const GRADES = {
  good: { Icon: Wifi, text: msg('Good link'), colour: 'text-good' },
  fair: { Icon: WifiHigh, text: msg('Fair link'), colour: 'text-team' },
  poor: { Icon: WifiLow, text: msg('Poor link'), colour: 'text-gold' },
};

function stateOf({ removed, hasPhone, connected, bot, link }: RosterEntry, graded: boolean) {
  if (bot && !graded) return { Icon: Bot, text: botOf(bot), colour: 'text-team' };
  if (removed) return { Icon: UserRoundX, text: t('Removed'), colour: 'text-mist' };
  if (!hasPhone) return { Icon: UserRoundPen, text: t('No phone'), colour: 'text-mist' };
  if (!connected) return { Icon: WifiOff, text: t('Offline'), colour: 'text-rival' };
  if (link && (graded || link.grade === 'poor')) return GRADES[link.grade];
  return { Icon: Smartphone, text: t('Connected'), colour: 'text-good' };
}

interface Props {
  person: RosterEntry;
  graded?: boolean;
  /** The icon alone, where a row is full. */
  brief?: boolean;
}

/** Unless it is `graded`, only a poor link is worth the operator's attention. */
export function Presence({ person, graded = false, brief }: Props) {
  const { Icon, text: words, colour } = stateOf(person, graded);
  const text = say(words);
  return (
    <span
      title={text}
      className={`relative inline-flex shrink-0 items-center gap-1 text-sm ${colour} ${brief ? '' : 'w-26'}`}
    >
      <Icon size={15} /> <span className={brief ? 'sr-only' : undefined}>{text}</span>
    </span>
  );
}
