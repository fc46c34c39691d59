import { Pause, Play, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import type { Countdown } from '@/lib/timing/countdown';
import type { ChaseOperatorView, ChaseView } from '@/lib/games/chase/views';
import { formatMoney, parseMoney, type Money } from '@/lib/money';
import { spoken } from '@/lib/questions/spoken';
import { ControlButton } from '../../../_console/control-button';
import { Extras } from '../../../_console/question-extras';
import { Secret } from '../../../_console/secret';
import { ClockText } from '../../../_ui/clock-text';
import { CommitField } from '../../../_ui/commit-field';
import { FitText } from '../../../_ui/fit-text';
import { FitMaths, Maths } from '../../../_ui/maths/maths';
import type { RoundProps } from '../props';

export type PanelProps<P extends ChaseView['round']['phase']> = RoundProps<P, ChaseOperatorView>;

export function ClockDesk({ clock, toggle }: { clock: Countdown | null; toggle: string }) {
  return (
    <div className="flex shrink-0 items-center gap-3">
      <span className={`w-20 text-right text-3xl font-extrabold ${clock?.running ? '' : 'text-mist'}`}>
        {clock ? <ClockText clock={clock} className="data-urgent:text-gold" /> : '–'}
      </span>
      <div className="grid grid-cols-2 gap-1 *:justify-start">
        <ControlButton control={toggle}>{clock?.running ? <Pause size={16} /> : <Play size={16} />}</ControlButton>
        <ControlButton control="chase.addTime">10 s</ControlButton>
        <ControlButton control="chase.resetClock">
          <RotateCcw size={16} />
        </ControlButton>
        <ControlButton control="chase.removeTime">10 s</ControlButton>
      </div>
    </div>
  );
}

export const NO_AMOUNT = 'Type an amount, such as 12.50.';

interface AmountProps {
  label: string;
  amount: Money;
  currency: string;
  onCommit: (amount: Money) => Promise<string | null>;
}

/** An amount that turns into a field when clicked. */
export function Amount({ label, amount, currency, onCommit }: AmountProps) {
  const [editing, setEditing] = useState(false);
  const text = formatMoney(amount, currency);
  if (!editing) {
    return (
      <button
        type="button"
        aria-label={`Change ${label}: ${text}`}
        title="Click to change"
        onClick={() => setEditing(true)}
        className="decoration-ink-500 hover:text-gold underline decoration-dashed decoration-2 underline-offset-6"
      >
        {text}
      </button>
    );
  }
  function commit(typed: string) {
    const parsed = parseMoney(typed, currency);
    return parsed === null ? NO_AMOUNT : onCommit(parsed);
  }
  return (
    <CommitField
      autoFocus
      aria-label={label}
      value={text}
      onFocus={(event) => event.target.select()}
      onCommit={commit}
      onDone={() => setEditing(false)}
      className="w-[7em] py-0! text-center"
    />
  );
}

export function QuickFire({ questions }: { questions: ChaseOperatorView['secrets']['questions'] }) {
  const { current, next } = questions ?? {};
  return (
    <>
      <section aria-label="Question" className="card flex min-h-0 flex-1 flex-col gap-2 px-6 py-4">
        <Secret>
          <FitMaths max={52} min={14} align="start" className="flex-[2_1_0] leading-[1.15] font-bold">
            {current ? spoken(current) : 'No questions are left. Read your own.'}
          </FitMaths>
          <FitMaths max={52} min={14} align="start" className="text-good flex-[1_1_0] leading-[1.1] font-extrabold">
            {current?.answer}
          </FitMaths>
          <Extras question={current} />
        </Secret>
      </section>
      <section aria-label="Next question" className="card text-mist flex h-16 shrink-0 items-center gap-4 px-6 py-1.5">
        <h3 className="caption text-xs">Next</h3>
        <Secret>
          <FitText max={20} min={10} align="start" className="h-full flex-1 leading-tight">
            {next ? (
              <>
                <Maths>{spoken(next)}</Maths>{' '}
                <b className="text-white">
                  <Maths>{next.answer}</Maths>
                </b>
              </>
            ) : (
              'None left'
            )}
          </FitText>
        </Secret>
      </section>
    </>
  );
}
