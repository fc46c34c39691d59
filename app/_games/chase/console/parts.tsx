import { Pause, Play, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { msg } from '@/lib/language/words';
import type { Countdown } from '@/lib/timing/countdown';
import type { ChaseOperatorView, ChaseView } from '@/lib/games/chase/views';
import { parseMoney } from '@/lib/marking/read-money';
import { moneyOf, type Money } from '@/lib/money';
import { spoken } from '@/lib/questions/spoken';
import { pageLexicon } from '../../../_language/lexicon';
import { say, t } from '../../../_language/say';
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
        <ControlButton control="chase.addTime">{t('{seconds, number} s', { seconds: 10 })}</ControlButton>
        <ControlButton control="chase.resetClock">
          <RotateCcw size={16} />
        </ControlButton>
        <ControlButton control="chase.removeTime">{t('{seconds, number} s', { seconds: 10 })}</ControlButton>
      </div>
    </div>
  );
}

export const NO_AMOUNT = msg('Type an amount, such as 12.50.');

const AMOUNTS = {
  amount: { label: msg('the amount'), change: (amount: string) => t('Change the amount: {amount}', { amount }) },
  high: {
    label: msg('the higher offer'),
    change: (amount: string) => t('Change the higher offer: {amount}', { amount }),
  },
  middle: {
    label: msg('the cash built'),
    change: (amount: string) => t('Change the cash built: {amount}', { amount }),
  },
  low: { label: msg('the lower offer'), change: (amount: string) => t('Change the lower offer: {amount}', { amount }) },
};

interface AmountProps {
  name: keyof typeof AMOUNTS;
  amount: Money;
  currency: string;
  onCommit: (amount: Money) => Promise<string | null>;
}

/** An amount that turns into a field when clicked. */
export function Amount({ name, amount, currency, onCommit }: AmountProps) {
  const [editing, setEditing] = useState(false);
  const text = say(moneyOf(amount, currency));
  if (!editing) {
    return (
      <button
        type="button"
        aria-label={AMOUNTS[name].change(text)}
        title={t('Click to change')}
        onClick={() => setEditing(true)}
        className="decoration-ink-500 hover:text-gold underline decoration-dashed decoration-2 underline-offset-6"
      >
        {text}
      </button>
    );
  }
  function commit(typed: string) {
    const parsed = parseMoney(typed, currency, pageLexicon());
    return parsed === null ? NO_AMOUNT : onCommit(parsed);
  }
  return (
    <CommitField
      autoFocus
      aria-label={say(AMOUNTS[name].label)}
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
      <section aria-label={t('Question')} className="card flex min-h-0 flex-1 flex-col gap-2 px-6 py-4">
        <Secret>
          <FitMaths max={52} min={14} align="start" className="flex-[2_1_0] leading-[1.15] font-bold">
            {current ? spoken(current, say) : t('No questions are left. Read your own.')}
          </FitMaths>
          <FitMaths max={52} min={14} align="start" className="text-good flex-[1_1_0] leading-[1.1] font-extrabold">
            {current?.answer}
          </FitMaths>
          <Extras question={current} />
        </Secret>
      </section>
      <section
        aria-label={t('Next question')}
        className="card text-mist flex h-16 shrink-0 items-center gap-4 px-6 py-1.5"
      >
        <h3 className="caption text-xs">{t('question|Next')}</h3>
        <Secret>
          <FitText max={20} min={10} align="start" className="h-full flex-1 leading-tight">
            {next ? (
              <>
                <Maths>{spoken(next, say)}</Maths>{' '}
                <b className="text-white">
                  <Maths>{next.answer}</Maths>
                </b>
              </>
            ) : (
              t('questions|None left')
            )}
          </FitText>
        </Secret>
      </section>
    </>
  );
}
