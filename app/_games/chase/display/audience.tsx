import { Users } from 'lucide-react';
import type { ChaseDisplayView } from '@/lib/games/chase/views';
import { t } from '../../../_language/say';
import { after } from '../../../_display/set';
import { FitText } from '../../../_ui/fit-text';
import { More } from '../../../_ui/more';
import { percentOf, spanOf, verdictOn } from '../audience-words';

type Votes = ChaseDisplayView['audience'];

export function Turnout({ votes }: { votes: number }) {
  if (votes === 0) return null;
  return (
    <p
      aria-label={t('{votes, plural, one {# in the room voted} other {# in the room voted}}', { votes })}
      className="enter-pop text-mist flex h-[52px] items-center justify-center gap-[10px] text-[36px] font-bold"
    >
      <Users size={34} strokeWidth={3} />
      {votes}
    </p>
  );
}

/** The part of the room that chose one answer. */
export function Share({ count, votes }: { count: number; votes: number }) {
  const percent = percentOf(count, votes);
  return (
    <span role="img" aria-label={t('{percent} of the room', { percent })} className="enter-pop w-[176px] shrink-0">
      <span className="flex items-center justify-between text-[44px] leading-[1.2] font-black">
        <Users size={32} strokeWidth={3} />
        {percent}
      </span>
      <span className="block h-[12px] rounded-full bg-black/50">
        <span
          className="bg-gold block h-full rounded-full"
          style={{ width: `${Math.round((100 * count) / votes)}%` }}
        />
      </span>
    </span>
  );
}

export function Honours({ honours }: { honours: NonNullable<Votes['honours']> }) {
  const { best, beat, played } = honours;
  return (
    <section aria-label={t('The audience')} className="glass enter-rise w-full px-[24px] py-[16px]" style={after(1.2)}>
      <FitText max={48} min={28} className="text-gold h-[64px] font-extrabold">
        {verdictOn(honours)}
        {beat === 0 && ` ${t('players|The closest:')}`}
      </FitText>
      <ol className="mt-[8px] flex flex-wrap justify-center gap-[12px]">
        {best.map((one) => (
          <li key={one.id} className="w-[calc(25%-9px)] rounded-[12px] bg-black/35 px-[12px] py-[4px]">
            <FitText max={40} min={18} className="h-[50px] leading-none font-extrabold">
              {one.name}
            </FitText>
            <p className="text-mist text-center text-[32px] leading-[1.2] font-bold whitespace-nowrap">
              <span className="text-white">{one.right}</span>–{one.chaser}
              {spanOf(one, honours)}
            </p>
          </li>
        ))}
      </ol>
      <More count={(beat || played) - best.length} className="mt-[6px] text-center text-[32px] leading-none" />
    </section>
  );
}
