import { ordinal } from '@/lib/language/words';
import type { Card } from '@/lib/games/quiz/views/room';
import { letterOf } from '@/lib/words';
import { say, t } from '../../../_language/say';
import { hotkey } from '../../../_phone/hotkeys';
import { TouchButton } from '../../../_phone/pad-button';
import { classes } from '../../../_ui/classes';
import { FitMaths, Maths } from '../../../_ui/maths/maths';
import { optionColour } from '../colours';
import type { Answering } from './use-answers';

/** Characters of options that a small phone can show at once. More go in a list that scrolls. */
const AT_ONCE = 240;

/** A choice goes as it is touched. Several, and an order, are touched one by one and then sent. */
export function Options({ card: { kind, options }, answer, unsent, write, send }: Answering & { card: Card }) {
  const picks = Array.isArray(answer) ? answer : [];
  const single = kind !== 'several' && kind !== 'order';
  const scrolls = options.length * Math.max(...options.map(({ length }) => length)) > AT_ONCE;
  const grid = options.length > 4 ? 'grid-cols-2' : options.length > 2 && 'grid-cols-2 upright:grid-cols-1';
  const complete = kind === 'order' ? picks.length === options.length : picks.length > 0;

  function touch(place: number, timeStamp: number) {
    if (single) return send([place], timeStamp);
    const next = picks.includes(place) ? picks.filter((pick) => pick !== place) : [...picks, place];
    write(kind === 'several' ? next.sort((a, b) => a - b) : next);
  }

  return (
    <div className="flex min-h-0 min-w-0 flex-[3_1_0] flex-col gap-2">
      <div
        className={classes(
          'grid min-h-0 flex-1 gap-1.5',
          scrolls ? 'touch-pan-y auto-rows-[minmax(max-content,1fr)] overflow-y-auto' : `auto-rows-fr ${grid || ''}`,
        )}
      >
        {options.map((option, place) => {
          const picked = picks.includes(place);
          const sign = picked && !single && (kind === 'order' ? say(ordinal(picks.indexOf(place) + 1)) : '✓');
          return (
            <TouchButton
              key={place}
              aria-pressed={picked}
              scrolls={scrolls}
              chord={letterOf(place).toLowerCase()}
              onPress={(timeStamp) => touch(place, timeStamp)}
              style={optionColour(place)}
              className={classes(
                'flex min-w-0 items-center justify-center gap-2 rounded-2xl px-2 py-0.5',
                picked && 'ring-4 ring-white ring-inset',
                single && !picked && picks.length > 0 ? 'bg-ink-700' : 'bg-(--option)',
              )}
            >
              <b
                className={classes(
                  'grid size-8 shrink-0 place-items-center rounded-full font-black',
                  picked ? 'text-ink-950 bg-white' : 'bg-black/25',
                  sign && kind === 'order' ? 'text-xs' : 'text-xl',
                )}
              >
                {sign || (option ? letterOf(place) : picked && '●')}
              </b>{' '}
              {scrolls ? (
                <bdi className="min-w-0 flex-1 py-1 text-left leading-tight font-bold wrap-anywhere">
                  <Maths>{option}</Maths>
                </bdi>
              ) : (
                <FitMaths
                  max={option ? 24 : 56}
                  min={10}
                  align={option ? 'start' : 'center'}
                  className="h-full flex-1 leading-[1.1] font-bold"
                >
                  {option || letterOf(place)}
                </FitMaths>
              )}
            </TouchButton>
          );
        })}
      </div>
      {!single && (
        <button
          type="button"
          {...hotkey('Enter')}
          disabled={!complete || !unsent}
          onClick={({ timeStamp }) => send(picks, timeStamp)}
          className="bg-gold text-ink-950 disabled:bg-ink-800 disabled:text-mist h-12 shrink-0 rounded-2xl text-lg font-black"
        >
          {complete
            ? unsent
              ? t('Send')
              : t('Touch one to change it')
            : kind === 'order'
              ? t('Touch the {nth}', { nth: ordinal(picks.length + 1) })
              : t('Touch each right one')}
        </button>
      )}
    </div>
  );
}
