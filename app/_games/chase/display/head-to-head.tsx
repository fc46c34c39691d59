import { Lock } from 'lucide-react';
import { moneyOf } from '@/lib/money';
import { isFresh } from '@/lib/timing/countdown';
import { HOME, OFF_BOARD, type Side } from '@/lib/games/chase/board';
import type { ChaseDisplayView } from '@/lib/games/chase/views';
import { rich, say, t } from '../../../_language/say';
import { fitsUnderPicture, isSeen } from '../../../_display/picture-stage';
import { Heading, Plate, StageSet } from '../../../_display/set';
import { classes } from '../../../_ui/classes';
import { ClockText } from '../../../_ui/clock-text';
import { Face } from '../../../_ui/face';
import type { RoundProps } from '../props';
import { Turnout } from './audience';
import { Board, Step } from './board';
import { Outcome } from './outcome';
import { BoardPicture } from './picture-question';
import { QuestionCard } from './question-card';

type Props = RoundProps<'headToHead', ChaseDisplayView>;

function Player({
  side,
  id,
  name,
  lock,
}: {
  side: Side;
  id: string;
  name: string;
  lock: Props['round']['turn']['locks'][Side];
}) {
  const colour = side === 'chaser' ? 'text-rival' : 'text-team';
  return (
    <div className={classes('flex min-w-0 flex-1 items-start gap-[8px]', side === 'chaser' && 'flex-row-reverse')}>
      <Face id={id} size={108} />
      <div className="min-w-0 flex-1 text-center">
        <Plate tone={side === 'chaser' ? 'rival' : 'team'} size={52} className="h-[92px] [--point:28px]!">
          {name}
        </Plate>
        <p
          key={lock}
          className={classes(
            'caption enter-pop flex h-[52px] items-center justify-center gap-[10px] tracking-normal! whitespace-nowrap',
            lock === 'locked' ? 'text-gold' : colour,
          )}
        >
          {lock === 'locked' && <Lock size={32} strokeWidth={3} />}
          {
            {
              open: side === 'chaser' ? t('Chaser') : t('Contestant'),
              locked: t('chase|Locked in'),
              forfeit: t('Out of time'),
            }[lock]
          }
        </p>
      </div>
    </div>
  );
}

function Standing({ round: { steps } }: Pick<Props, 'round'>) {
  const tags = {
    big: <span className="headline lit block text-[280px]" />,
    small: <span className="block text-[48px] font-bold" />,
  };
  return (
    <div className="enter-fade flex flex-1 items-center justify-around text-center">
      <p className="tone-good">
        {rich('<big>{steps}</big><small>{steps, plural, one {step} other {steps}} from home</small>', {
          ...tags,
          steps: HOME - steps.contestant,
        })}
      </p>
      <p className="tone-rival">
        {rich('<big>{steps}</big><small>{steps, plural, one {step} other {steps}} ahead</small>', {
          ...tags,
          steps: steps.contestant - steps.chaser,
        })}
      </p>
    </div>
  );
}

export function HeadToHead({ game, round }: Props) {
  const { steps, turn, contestant, outcome } = round;
  const names = { contestant: contestant.name, chaser: game.chaser.name };
  if (turn.stage === 'question' && isSeen(game.media) && fitsUnderPicture(turn.text))
    return <BoardPicture game={game} round={round} media={game.media} />;
  const close = steps.contestant - steps.chaser <= 1;
  return (
    <>
      <StageSet tone={close ? 'rival' : 'team'}>
        <Heading>{t('Head to Head')}</Heading>
        <div className="flex min-h-0 flex-1 gap-[48px] pt-[16px]">
          <Board chaser={steps.chaser} className="w-[29%]">
            <Step step={steps.contestant} tone="team">
              {say(moneyOf(round.amount, game.currency))}
            </Step>
            <Step step={steps.chaser} tone="rival" className={steps.chaser === OFF_BOARD ? 'opacity-0' : undefined}>
              ▼ ▼ ▼
            </Step>
          </Board>
          <div className="flex min-w-0 flex-1 flex-col gap-[12px]">
            <div className="flex gap-[12px]">
              <Player side="contestant" id={contestant.id} name={names.contestant} lock={turn.locks.contestant} />
              <div>
                <div className="headline grid h-[92px] min-w-[150px] place-items-center">
                  {turn.clock && !isFresh(turn.clock) ? (
                    <ClockText bare clock={turn.clock} className="enter-pop text-[84px]" />
                  ) : (
                    <span className="text-mist text-[44px]">{t('versus|v')}</span>
                  )}
                </div>
                <Turnout votes={game.audience.votes} />
              </div>
              <Player side="chaser" id={game.chaser.id} name={names.chaser} lock={turn.locks.chaser} />
            </div>
            {turn.stage === 'waiting' ? (
              <Standing round={round} />
            ) : (
              <QuestionCard turn={turn} names={names} media={game.media} audience={game.audience} />
            )}
          </div>
        </div>
      </StageSet>
      {outcome && <Outcome key={outcome} game={game} round={round} />}
    </>
  );
}
