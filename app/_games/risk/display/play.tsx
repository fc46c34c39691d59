import type { ReactNode } from 'react';
import { TERRITORY_NAMES as NAMES } from '@/lib/games/risk/map';
import { percent } from '@/lib/games/risk/odds';
import { isSealed, moverOf } from '@/lib/games/risk/state';
import { TURN_STEPS, turnStepOf } from '@/lib/games/risk/steps';
import type { RiskView } from '@/lib/games/risk/views';
import { say, t } from '../../../_language/say';
import { classes } from '../../../_ui/classes';
import { ClockText } from '../../../_ui/clock-text';
import { FitText } from '../../../_ui/fit-text';
import { Emblem, liveryOf } from '../look';
import { World } from '../map/world';
import { timeOf } from '../time-of-day';
import { actionOf } from '../use-route';
import { lossesOf, roundOf } from '../captions';
import { doingOf, isLastRound, nextSetOf, oddsOf, STEP_NAMES } from '../words';
import { Banners } from './banners';
import { Dice } from './dice';
import { WarRoom } from './war-room';

const PANEL = 'glass flex min-w-0 flex-col justify-center rounded-[min(var(--glass-corner),18px)]! px-[20px]';

function Progress({ game }: { game: RiskView }) {
  const now = turnStepOf(game.step.name);
  const { lastRound, endsBy, players } = game;
  const counted = lastRound !== null;
  const ending = endsBy === null || isLastRound(game) ? '' : ` · ${t('Ends by {time}', { time: timeOf(endsBy) })}`;
  return (
    <>
      <FitText max={32} min={24} className="text-mist h-[44px] font-semibold">
        {`${roundOf(game)} · ${counted ? t('Most territories wins') : game.goal}${ending}`}
      </FitText>
      {isSealed(game.step.name) ? (
        <FitText max={36} min={24} className="text-gold h-[48px] font-bold">
          {t('Unseen until all are ready: {ready} of {count}', {
            ready: players.filter(({ ready }) => ready).length,
            count: players.length,
          })}
        </FitText>
      ) : (
        <ol className="flex justify-center font-extrabold uppercase font-stretch-75%">
          {TURN_STEPS.map((step) => (
            <li
              key={step}
              aria-current={step === now}
              className={classes('risk-step', step === now ? 'bg-gold text-ink-950' : 'text-mist bg-white/15')}
            >
              {say(STEP_NAMES[step])}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

function Engagement({ game }: { game: RiskView }) {
  const route = actionOf(game);
  if (!route) return <Progress game={game} />;
  const { battle, step, land } = game;
  const stopAt = step.name === 'defend' && 'stopAt' in step.order ? step.order.stopAt : 1;
  return (
    <>
      <FitText max={44} min={26} className="h-[58px] font-black">
        {battle?.captured
          ? t('{territory} falls!', { territory: NAMES[route.to] })
          : `${say(NAMES[route.from])} → ${say(NAMES[route.to])}`}
      </FitText>
      <FitText max={36} min={22} className="text-gold h-[48px] font-bold">
        {battle
          ? t('{losses} (chance {chance})', { losses: lossesOf(battle), chance: percent(battle.chance) })
          : t('{chance} chance of taking it', { chance: oddsOf(land, route, stopAt) })}
      </FitText>
    </>
  );
}

function Figure({ label, children }: { label: string; children: ReactNode }) {
  return (
    <p role="group" aria-label={label} className={`${PANEL} shrink-0 items-center px-[14px]!`}>
      <span className="text-mist font-semibold font-stretch-75%">{label}</span>
      <b className="text-[56px] leading-none font-black font-stretch-75%">{children}</b>
    </p>
  );
}

/** `thrown` runs ahead of `game` while the dice are in the air. */
export function Play({ game, thrown }: { game: RiskView; thrown: RiskView }) {
  const mover = isSealed(game.step.name) ? null : moverOf(game);
  const route = actionOf(thrown);
  return (
    <>
      <WarRoom
        livery={liveryOf(game, mover)}
        heading={doingOf(game)}
        notice={isLastRound(game) ? t('Last round') : undefined}
        sides={game.players}
        current={mover === null ? -1 : game.current}
        map={
          <>
            <World game={game} arrow={route} marked={[route?.from, route?.to]} flash={game.news[0]} />
            {thrown.battle && <Dice key={thrown.battle.serial} game={thrown} battle={thrown.battle} />}
          </>
        }
      >
        <div className={`${PANEL} flex-1`}>
          <Engagement game={game} />
        </div>
        {game.clock && (
          <Figure label={t('time left|Time')}>
            <ClockText clock={game.clock} />
          </Figure>
        )}
        <Figure label={t('of cards|Next set')}>{nextSetOf(game)}</Figure>
        <ol
          aria-label={t('Latest moves')}
          className={`${PANEL} w-[34%] px-[14px]! leading-[37px] font-semibold font-stretch-75%`}
        >
          {game.news.slice(0, 3).map((item, age) => (
            <li key={item.serial} className={classes('enter-fade flex items-center gap-[8px]', age > 0 && 'text-mist')}>
              <Emblem livery={liveryOf(game, item.by)} className="size-[32px]" />
              <FitText max={32} min={22} align="start" className="h-[37px] min-w-0 flex-1 leading-none">
                {item.text}
              </FitText>
            </li>
          ))}
          {game.news.length === 0 && <li className="text-mist text-center">{t('No moves yet')}</li>}
        </ol>
      </WarRoom>
      <Banners game={game} />
    </>
  );
}
