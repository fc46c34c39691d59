import type { ReactNode } from 'react';
import { moneyOf } from '@/lib/money';
import { t } from '../../../_language/say';
import { after, Heading, Plate, StageSet } from '../../../_display/set';
import { classes } from '../../../_ui/classes';
import { Face } from '../../../_ui/face';
import { FitText } from '../../../_ui/fit-text';
import type { RoundProps } from '../props';
import { Attempt } from './computer';
import { Cash, RoundClock } from './parts';

function Finalists({ people, lit }: { people: { id: string; name: string }[]; lit?: string | null }) {
  return (
    <ul className="flex w-full justify-center gap-[24px]">
      {people.map(({ id, name }) => (
        <li
          key={id}
          className={classes(
            'flex max-w-[560px] min-w-0 flex-1 flex-col items-center transition-[scale]',
            id === lit && 'z-10 origin-bottom scale-105',
          )}
        >
          <span className={classes('flex -mb-[14px] transition-opacity', lit && id !== lit && 'opacity-40')}>
            <Face id={id} size={140} />
          </span>
          <Plate tone={!lit ? 'team' : id === lit ? 'gold' : 'off'} size={56} className="h-[100px] w-full">
            {name}
          </Plate>
        </li>
      ))}
    </ul>
  );
}

const Line = ({ children }: { children: ReactNode }) => (
  <FitText max={56} min={32} className="h-[76px] w-full shrink-0 font-bold">
    {children}
  </FitText>
);

export function FinalSetup({ game, round }: RoundProps<'finalSetup'>) {
  const named = round.finalists.length > 0;
  return (
    <StageSet tone="house">
      <div className="flex flex-1 flex-col items-center justify-between pt-[84px]">
        <h1 className="headline lit enter-slam text-[116px]">{t('The Final Chase')}</h1>
        <div
          className="plate tone-gold enter-pop flex h-[170px] w-[900px] py-[16px] [--point:64px]!"
          style={after(0.2)}
        >
          <Cash amount={game.pot} currency={game.currency} size={140} className="flex-1" />
        </div>
        <Finalists people={named ? round.finalists : game.contestants} />
        <Line>
          {named
            ? t('{count, plural, one {# step} other {# steps}} to start with. Which set of questions?', {
                count: round.teamSteps,
              })
            : t('All caught. Who will play for everyone?')}
        </Line>
        <p className={classes('headline flex items-center gap-[48px] text-[120px]', !named && 'invisible')}>
          <span className="glass grid size-[170px] place-items-center">A</span>
          <span className="text-mist text-[44px]">{t('or')}</span>
          <span className="glass grid size-[170px] place-items-center">B</span>
        </p>
      </div>
    </StageSet>
  );
}

/** The track is never shorter than this, so that the first steps do not fill the stage. */
const LEAST_STEPS = 14;

export function Track({
  teamSteps,
  chaserSteps,
  slots = teamSteps,
}: {
  teamSteps: number;
  chaserSteps: number;
  slots?: number;
}) {
  return (
    <div
      role="img"
      aria-label={t('The Chaser has {taken} of the team’s {steps, plural, one {# step} other {# steps}}', {
        taken: chaserSteps,
        steps: teamSteps,
      })}
      className="flex h-[120px] w-full shrink-0 justify-center"
    >
      {Array.from({ length: Math.max(slots, teamSteps, chaserSteps) }, (_, step) => {
        const tone = step < chaserSteps ? 'rival' : step < teamSteps ? 'team' : 'off';
        return (
          <span
            key={`${step} ${tone}`}
            className={classes(
              'chase-chevron grid max-w-[130px] min-w-0 flex-1 place-items-center',
              `tone-${tone}`,
              tone === 'off' ? 'opacity-60' : 'enter-pop',
            )}
          >
            {tone === 'rival' && <span className="size-[14px] rounded-full bg-white" />}
          </span>
        );
      })}
    </div>
  );
}

function Score({
  name,
  steps,
  tone,
  size = 200,
}: {
  name: string;
  steps: number;
  tone: 'team' | 'rival';
  size?: number;
}) {
  return (
    <div className={`tone-${tone} w-[280px] text-center`}>
      <FitText
        max={40}
        min={20}
        className={classes('h-[84px] leading-none font-extrabold', tone === 'team' ? 'text-team' : 'text-rival')}
      >
        {name}
      </FitText>
      <p key={steps} className="lit enter-pop leading-none font-black" style={{ fontSize: size }}>
        {steps}
      </p>
    </div>
  );
}

export function FinalRound({ game, round }: RoundProps<'finalTeam' | 'finalChaser'>) {
  const { teamSteps, chaserSteps, finalists } = round;
  const chasing = round.phase === 'finalChaser';
  const first = chasing ? undefined : finalists.find(({ id }) => id === round.buzzed);
  const stake = t('Playing for {amount}', { amount: moneyOf(game.pot, game.currency) });
  return (
    <StageSet tone={chasing && !round.offered ? 'rival' : 'team'}>
      <Heading>{t('Final Chase')}</Heading>
      <div className="enter-fade flex flex-1 flex-col items-center justify-evenly">
        <div className="flex w-full items-center justify-between">
          <Score name={game.teamName} steps={teamSteps} tone="team" />
          <RoundClock clock={round.clock} size={240} />
          <div className={chasing ? undefined : 'invisible'}>
            <Score name={game.chaser.name} steps={chaserSteps} tone="rival" />
          </div>
        </div>
        <Track
          teamSteps={teamSteps}
          chaserSteps={chaserSteps}
          slots={chasing ? teamSteps : Math.max(LEAST_STEPS, teamSteps + 2)}
        />
        {chasing ? (
          <Plate
            key={String(round.offered)}
            tone={round.offered ? 'gold' : 'rival'}
            size={64}
            className="enter-pop h-[112px] w-[1200px]"
          >
            {round.offered
              ? t('Pushback chance!')
              : t('steps|{chaser} needs {steps, plural, one {# more} other {# more}}', {
                  chaser: game.chaser.name,
                  steps: teamSteps - chaserSteps,
                })}
          </Plate>
        ) : (
          <Finalists people={finalists} lit={first?.id} />
        )}
        <Line>{first ? t('{name} buzzed first', { name: first.name }) : stake}</Line>
      </div>
    </StageSet>
  );
}

export function ComputerRound({ game, round }: RoundProps<'finalChaser'>) {
  return (
    <StageSet tone={round.offered ? 'team' : 'rival'}>
      <Heading>{t('Final Chase')}</Heading>
      <div className="enter-fade flex min-h-0 flex-1 flex-col items-center gap-[20px]">
        <div className="flex w-full items-end justify-between">
          <Score name={game.teamName} steps={round.teamSteps} tone="team" size={130} />
          <RoundClock clock={round.clock} size={160} />
          <Score name={game.chaser.name} steps={round.chaserSteps} tone="rival" size={130} />
        </div>
        <Track teamSteps={round.teamSteps} chaserSteps={round.chaserSteps} />
        <Attempt game={game} round={round} />
      </div>
    </StageSet>
  );
}
