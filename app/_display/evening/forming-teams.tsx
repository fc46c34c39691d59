import { useEffect, useState } from 'react';
import type { TeamListing } from '@/lib/protocol';
import { t } from '../../_language/say';
import { Face } from '../../_ui/face';
import { FitText } from '../../_ui/fit-text';
import { colourOf } from '../../_ui/side-colour';

const AT_ONCE = 16;
const TURN_EVERY = 6000;

/** Each team with how many have joined it. More than the back row could read take turns. */
export function FormingTeams({ teams }: { teams: TeamListing[] }) {
  const [turn, setTurn] = useState(0);
  const pages = Math.ceil(teams.length / AT_ONCE);
  useEffect(() => {
    if (pages === 1) return;
    const timer = setInterval(() => setTurn((count) => count + 1), TURN_EVERY);
    return () => clearInterval(timer);
  }, [pages]);
  const each = Math.ceil(teams.length / pages);
  const from = (turn % pages) * each;
  return (
    <ul aria-label={t('Teams')} className="flex h-[330px] shrink-0 flex-wrap content-center justify-center gap-y-[8px]">
      {teams.slice(from, from + each).map(({ id, name, size }, place) => (
        <li
          key={id}
          className={`enter-pop px-[6px] ${each > 9 || each === 4 ? 'w-1/4' : 'w-1/3'}`}
          style={colourOf(from + place)}
        >
          <div
            className={`plate flex items-center gap-[10px] py-[5px] [--point:20px]! ${each > 12 ? 'h-[76px]' : 'h-[96px]'}`}
          >
            <Face id={id} size={each > 12 ? 52 : 68} />
            <FitText
              max={48}
              min={32}
              align="start"
              className="flex-1 self-stretch leading-none font-extrabold font-stretch-85%"
            >
              {name}
            </FitText>
            {size > 0 && (
              <b
                key={size}
                aria-label={t('{count, plural, one {# player} other {# players}}', { count: size })}
                className="enter-pop rounded-full bg-black/45 px-[16px] text-[36px]"
              >
                {size}
              </b>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
