import { formatMoney } from '@/lib/money';
import type { Media } from '@/lib/questions/question';
import { Exhibit } from '../../../_display/media';
import { Heading, Plate, StageSet } from '../../../_display/set';
import { ClockText } from '../../../_ui/clock-text';
import { FitText } from '../../../_ui/fit-text';
import { TimeBar } from '../../../_ui/time-bar';
import type { RoundProps } from '../props';

type Props = RoundProps<'cashBuilder' | 'finalTeam' | 'finalChaser'>;

function standing({ game, round }: Props): { who: string; score: string; urgent?: boolean } {
  if (round.phase === 'cashBuilder')
    return { who: round.contestant.name, score: formatMoney(round.cash, game.currency) };
  if (round.phase === 'finalChaser')
    return {
      who: round.offered ? 'Pushback chance!' : game.chaser.name,
      score: `${round.chaserSteps} of ${round.teamSteps}`,
      urgent: round.offered,
    };
  const first = round.finalists.find(({ id }) => id === round.buzzed);
  return { who: first?.name ?? game.teamName, score: String(round.teamSteps), urgent: Boolean(first) };
}

/** A quick-fire round while its question has a picture or a clip. It covers the usual scene, which so does not start again after it. */
export function PictureQuestion({ game, round, media }: Props & { media: Media }) {
  const { who, score, urgent } = standing({ game, round });
  const tone = round.phase === 'finalChaser' ? 'rival' : 'team';
  return (
    <StageSet tone={tone}>
      <Heading>{round.phase === 'cashBuilder' ? 'Cash Builder' : 'Final Chase'}</Heading>
      <div className="flex min-h-0 flex-1 gap-[40px] pt-[16px]">
        <div className="glass flex flex-1 p-[20px]">
          <Exhibit media={media} className="flex-1" />
        </div>
        <div className="flex w-[440px] flex-col justify-center gap-[28px] text-center">
          <Plate tone={urgent ? 'gold' : tone} size={56} className="h-[120px]">
            {who}
          </Plate>
          <FitText max={130} min={32} className="lit h-[170px] font-black whitespace-nowrap">
            {score}
          </FitText>
          <ClockText clock={round.clock} className="lit text-[130px] leading-none font-black" />
          <TimeBar clock={round.clock} className="text-gold h-[14px]" />
        </div>
      </div>
    </StageSet>
  );
}
