import type { QuizDisplayView } from '@/lib/games/quiz/views/room';
import { t } from '../../../_language/say';
import { after } from '../../../_display/set';
import { FitText } from '../../../_ui/fit-text';
import { numberText } from '../words';

type Line = NonNullable<NonNullable<QuizDisplayView['tally']>['line']>;

/** So much of the guesses set the scale. The wildest wait at the ends, or they would squeeze the rest into one spot. */
const IN_SCALE = 0.8;
const MOST_NAMED = 3;

function guessText({ value, name: given, count, right }: Line['guesses'][number]) {
  const name = `\u2068${given}\u2069`;
  const who = count > 1 ? t('{name} and {count, plural, other {# more}}', { name, count: count - 1 }) : name;
  return `${right ? '✓ ' : ''}${who} (${numberText(value)})`;
}

/** The answer is in the middle. `guesses` come nearest first. */
export function NumberLine({ target, guesses }: Line) {
  const edge = guesses[Math.ceil(guesses.length * IN_SCALE) - 1];
  const reach = Math.abs((edge?.value ?? target) - target) || Math.abs((guesses.at(-1)?.value ?? 0) - target) || 1;
  const leftOf = (value: number) => `${50 + Math.max(-49, Math.min(49, (42 * (value - target)) / reach))}%`;
  const marks = [target - reach, target, target + reach];
  return (
    <figure aria-label={t('The guesses')} className="glass px-[48px] pt-[12px] pb-[8px]">
      {/* One line, or each name would seem to label the part of the scale beneath it. */}
      <figcaption>
        <FitText max={42} min={16} className="h-[56px] leading-none font-extrabold">
          {t('Nearest: {guesses}', { guesses: guesses.slice(0, MOST_NAMED).map(guessText).join(' · ') })}
        </FitText>
      </figcaption>
      <div className="relative h-[130px]">
        <i className="bg-mist absolute inset-x-0 top-[40px] h-[6px] rounded-full" />
        {marks.map((value) => (
          <span
            key={value}
            className={`absolute top-[8px] flex -translate-x-1/2 flex-col items-center font-bold ${value === target ? 'text-good' : 'text-mist'}`}
            style={{ left: leftOf(value) }}
          >
            <i className="mb-[6px] h-[70px] w-[6px] rounded-full bg-current" />
            {numberText(value)}
          </span>
        ))}
        {guesses.toReversed().map(({ value, count, right }, at) => (
          <b
            key={value}
            className={`enter-pop text-ink-950 border-ink-950 absolute top-[43px] grid h-[48px] min-w-[48px] -translate-1/2 place-items-center rounded-full border-[3px] px-[6px] text-[28px] ${right ? 'bg-gold' : 'bg-team'}`}
            style={{ left: leftOf(value), ...after((0.9 * at) / guesses.length) }}
          >
            {count > 1 && count}
          </b>
        ))}
      </div>
    </figure>
  );
}
