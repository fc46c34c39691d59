import type { CSSProperties, ReactNode } from 'react';
import { Heading, StageSet, type Tone } from '../../../_display/set';
import { classes } from '../../../_ui/classes';
import { Face } from '../../../_ui/face';
import { FitText } from '../../../_ui/fit-text';

// The buzzer round's own scenery.

interface StudioProps {
  heading: string;
  tone: Tone;
  /** Lights the stage in a side's colour. */
  style?: CSSProperties;
  /** The buzzers are open. */
  live?: boolean;
  children: ReactNode;
}

export function Studio({ heading, tone, style, live, children }: StudioProps) {
  return (
    <StageSet tone={tone} style={style}>
      {['right-full mr-[12px]', 'left-full ml-[12px]'].map((wing) => (
        <i key={wing} data-lit={live || undefined} className={`buzzer-bulbs ${wing}`} />
      ))}
      <Heading>{heading}</Heading>
      {children}
    </StageSet>
  );
}

export const Dome = ({ lit, className }: { lit: boolean; className: string }) => (
  <i data-lit={lit || undefined} className={classes('buzzer-dome block shrink-0', className)} />
);

interface DeskProps {
  face: string;
  name: string;
  lit: boolean;
  /** The largest that the name gets. */
  size: number;
  className?: string;
  style?: CSSProperties;
  /** Goes under the name. */
  children: ReactNode;
}

/** A side behind its buzzer. It takes the height that it is given. */
export function Desk({ face, name, lit, size, className, style, children }: DeskProps) {
  return (
    <li className={classes('flex min-w-0 flex-col items-center', className)} style={style}>
      <div className="flex shrink-0 items-end gap-[24px]">
        <Face id={face} size={lit ? 124 : 76} className="-mb-[10px]" />
        <Dome lit={lit} className={lit ? 'w-[130px]' : 'w-[76px]'} />
      </div>
      <div className="buzzer-desk flex min-h-0 w-full flex-1 flex-col px-[7%] pt-[6px] pb-[12px] text-center">
        <FitText max={size} min={24} className="flex-1 leading-[1.05] font-black font-stretch-110%">
          {name}
        </FitText>
        {children}
      </div>
    </li>
  );
}
