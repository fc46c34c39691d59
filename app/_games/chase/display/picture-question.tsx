import { moneyOf } from '@/lib/money';
import type { Media } from '@/lib/questions/question';
import { say, t } from '../../../_language/say';
import { PictureStage } from '../../../_display/picture-stage';
import { Plate } from '../../../_display/set';
import { classes } from '../../../_ui/classes';
import { ClockText } from '../../../_ui/clock-text';
import { FitText } from '../../../_ui/fit-text';
import { FitMaths } from '../../../_ui/maths/maths';
import type { RoundProps } from '../props';

type Props = RoundProps<'cashBuilder' | 'finalTeam' | 'finalChaser'>;

function standing({ game, round }: Props): { who: string; score: string; urgent?: boolean } {
  if (round.phase === 'cashBuilder')
    return { who: round.contestant.name, score: say(moneyOf(round.cash, game.currency)) };
  if (round.phase === 'finalChaser')
    return {
      who: round.offered ? t('Pushback chance!') : game.chaser.name,
      score: t('{count} of {total}', { count: round.chaserSteps, total: round.teamSteps }),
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
    <PictureStage
      tone={urgent ? 'gold' : tone}
      media={media}
      heading={round.phase === 'cashBuilder' ? t('Cash Builder') : t('Final Chase')}
      caption={
        <FitText max={68} min={28} align="start" className={classes('flex-1 font-black', urgent && 'text-gold')}>
          {who}
        </FitText>
      }
      aside={
        <>
          <Plate tone="gold" size={80} className="h-[112px] w-[460px] shrink-0">
            {score}
          </Plate>
          <ClockText clock={round.clock} className="lit text-[108px] leading-none font-black" />
        </>
      }
    />
  );
}

/** A Head to Head's question until its answers come, and the board with them. */
export function BoardPicture({ game, round, media }: RoundProps<'headToHead'> & { media: Media }) {
  return (
    <PictureStage
      tone="team"
      media={media}
      heading={t('Head to Head')}
      caption={
        <FitMaths max={60} min={28} align="start" className="flex-1 leading-[1.05] font-bold">
          {round.turn.text ?? ''}
        </FitMaths>
      }
      aside={
        <Plate tone="team" size={64} className="h-[112px] w-[380px] shrink-0">
          {say(moneyOf(round.amount, game.currency))}
        </Plate>
      }
    />
  );
}
