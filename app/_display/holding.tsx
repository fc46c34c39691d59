import type { Countdown } from '@/lib/timing/countdown';
import type { DisplayView } from '@/lib/protocol';
import { HOLDING_TITLES } from '@/lib/room/stage/state';
import { say, t } from '../_language/say';
import { classes } from '../_ui/classes';
import { FitText } from '../_ui/fit-text';
import { IntervalClock } from '../_ui/interval-clock';
import { Masthead } from './brand';
import { Invitation, JoinCode } from './lobby';
import { StageSet } from './set';

function Message({ centred, children }: { centred: boolean; children: string }) {
  return (
    <FitText max={60} min={32} align={centred ? 'center' : 'start'} className="h-[170px] shrink-0 font-bold">
      {children}
    </FitText>
  );
}

function Interval({ view, clock, message }: { view: DisplayView; clock: Countdown; message: string }) {
  return (
    <div className="flex flex-1 flex-col justify-center gap-[12px] text-center">
      <Masthead brand={view.brand} centred crowded={Boolean(message && view.brand.title)} />
      <h1 className="headline lit text-[120px]">{say(HOLDING_TITLES.interval)}</h1>
      <p className="lit flex h-[300px] items-center justify-center text-[110px] leading-none font-black font-stretch-110%">
        <IntervalClock clock={clock} className="text-[320px]" />
      </p>
      {message && <Message centred>{message}</Message>}
    </div>
  );
}

function Soon({ view: { brand, invitation, locked, players }, message }: { view: DisplayView; message: string }) {
  const open = locked ? null : invitation;
  return (
    <div className="mx-auto flex w-full max-w-[1640px] flex-1 items-center gap-[64px]">
      <div className="flex min-w-0 flex-1 flex-col gap-[18px]">
        <Masthead brand={brand} centred={!open} />
        <h1>
          <FitText
            max={open ? 130 : 180}
            min={64}
            align={open ? 'start' : 'center'}
            className={classes('headline lit', open ? 'h-[150px]' : 'h-[240px]')}
          >
            {say(HOLDING_TITLES.soon)}
          </FitText>
        </h1>
        {message && <Message centred={!open}>{message}</Message>}
        {open && <Invitation {...open} />}
      </div>
      {open && (
        <div className="text-center text-[44px] font-bold">
          <JoinCode {...open} />
          <p className="mt-[24px] h-[56px]">
            {players.length > 0 &&
              t('{count, plural, one {# player} other {# players}} so far', { count: players.length })}
          </p>
        </div>
      )}
    </div>
  );
}

export function HoldingScreen({ view, holding }: { view: DisplayView; holding: NonNullable<DisplayView['holding']> }) {
  return (
    <StageSet key={holding.screen} tone="house">
      {holding.screen === 'soon' ? <Soon view={view} {...holding} /> : <Interval view={view} {...holding} />}
    </StageSet>
  );
}
