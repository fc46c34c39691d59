import type { CSSProperties, ReactNode } from 'react';
import { HOME } from '@/lib/games/chase/board';
import { t } from '../../../_language/say';
import type { Tone } from '../../../_display/set';
import { classes } from '../../../_ui/classes';
import { FitText } from '../../../_ui/fit-text';

interface StepProps {
  step: number;
  tone: Tone;
  className?: string;
  style?: CSSProperties;
  children?: ReactNode;
}

/** A step, or a counter that covers one and travels when `step` changes. */
export function Step({ step, tone, className, style, children }: StepProps) {
  return (
    <div
      className={classes('chase-step', `tone-${tone}`, className)}
      style={{ ...style, '--step': step } as CSSProperties}
    >
      {children && (
        <FitText max={64} min={18} className="my-[6px] flex-1 leading-[1.1] font-black font-stretch-110%">
          {children}
        </FitText>
      )}
    </div>
  );
}

/** The empty board, red as far as the Chaser has come. */
export function Board({ chaser, className, children }: { chaser: number; className: string; children: ReactNode }) {
  return (
    <div className={classes('chase-board shrink-0', className)}>
      {Array.from({ length: HOME }, (_, step) => (
        <Step key={step} step={step} tone="off" className={step < chaser ? 'chase-trail' : undefined} />
      ))}
      <Step step={HOME} tone="good">
        {t('chase|HOME')}
      </Step>
      {children}
    </div>
  );
}
