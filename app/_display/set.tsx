import { use, type CSSProperties, type ReactNode } from 'react';
import { classes } from '../_ui/classes';
import { FitText } from '../_ui/fit-text';
import { GameSet } from './sets/design';
import { houseSet } from './sets/house';

// The scenery that every game's scenes are built from.

export type Tone = 'team' | 'rival' | 'gold' | 'good' | 'house' | 'pink' | 'off';

/** Delays an element's entrance. */
export const after = (seconds: number) => ({ '--after': `${seconds}s` }) as CSSProperties;

interface SetProps {
  tone: Tone;
  className?: string;
  style?: CSSProperties;
  children: ReactNode;
}

/** The set of the game in hand, lit in a tone, with its content inside the safe margins. */
export function StageSet({ tone, className, style, children }: SetProps) {
  const set = use(GameSet) ?? houseSet;
  return (
    <section className={classes('stage-set', set.className, `tone-${tone}`, className)} style={style}>
      <div aria-hidden className="stage-backdrop">
        {set.backdrop}
      </div>
      <div className="stage-content absolute inset-[5%] flex flex-col">{children}</div>
    </section>
  );
}

/** The scene's name, top left. The room code has the top right. */
export function Heading({ children }: { children: ReactNode }) {
  return (
    <h1 className="h-[64px] w-[54%] shrink-0">
      <FitText max={48} min={32} align="start" className="headline lit -mt-[10px] h-[72px]">
        {children}
      </FitText>
    </h1>
  );
}

/** A name or an amount on a plate. `size` is the largest that its text gets. */
export function Plate({ tone, size, className, style, children }: SetProps & { size: number }) {
  return (
    <div className={classes('plate flex py-[8px]', `tone-${tone}`, className)} style={style}>
      <FitText max={size} min={18} className="flex-1 leading-[1.1] font-extrabold font-stretch-110%">
        {children}
      </FitText>
    </div>
  );
}

const CONFETTI = ['#ffc83d', '#45c4ff', '#fff', '#4ade8f'];

export function Confetti() {
  // Steps that share no factor with the ranges scatter the pieces without a random source.
  return Array.from({ length: 48 }, (_, piece) => (
    <i
      key={piece}
      className="confetti -z-10 -mt-[5%]"
      style={{
        left: `${((piece * 37) % 110) - 10}%`,
        background: CONFETTI[piece % CONFETTI.length],
        animationDuration: `${3.5 + ((piece * 7) % 11) / 4}s`,
        animationDelay: `${((piece * 13) % 29) / 7}s`,
      }}
    />
  ));
}

export function WinnerLine({ children }: { children: string }) {
  return (
    <h1 className="enter-slam mt-[56px] mb-[16px] shrink-0">
      <FitText max={160} min={48} className="headline lit h-[190px]">
        {children}
      </FitText>
    </h1>
  );
}
