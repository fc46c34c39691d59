import { SHORT_ANSWER_LENGTH, type Question } from '@/lib/questions/question';
import { letterOf } from '@/lib/words';
import { t } from '../_language/say';
import { classes } from './classes';
import { FitMaths, Maths } from './maths/maths';

interface Props {
  question: Question;
  /** The largest that their text gets. */
  size: number;
  /** It has the height for a longer column, and is all that says which is right. */
  roomy?: boolean;
}

/** For whoever reads the question out: every option under its letter, with the right one marked. */
export function OptionList({ question: { options = [], answer, rightOptions = [answer] }, size, roomy }: Props) {
  const columns = roomy ? Math.min(3, Math.ceil(options.length / 6)) : Math.max(2, Math.ceil(options.length / 6));
  const rows = Math.ceil(options.length / columns);
  // Shrinking a long one to fit so small a cell would leave nothing to read.
  const isCut = (option: string) => !roomy && (columns > 2 || (rows > 2 && option.length > SHORT_ANSWER_LENGTH));
  return (
    <ol
      aria-label={t('answers to pick from|Options')}
      className="grid min-h-0 basis-0 auto-rows-fr gap-1"
      style={{
        gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
        flexGrow: Math.max(roomy ? 3 : 1, 0.75 * rows),
      }}
    >
      {options.map((option, place) => (
        <li
          key={place}
          className={classes(
            'flex min-h-0 items-center gap-2 overflow-hidden rounded-lg px-2 font-bold',
            rightOptions.includes(option) ? 'bg-good-deep' : 'bg-ink-800',
          )}
        >
          <span className={classes('headline', roomy && rows <= 6 && 'roomy:text-3xl text-lg')}>{letterOf(place)}</span>
          {isCut(option) ? (
            <bdi title={option} className="flex-1 truncate text-sm">
              <Maths>{option}</Maths>
            </bdi>
          ) : (
            <FitMaths max={size} min={11} align="start" className="h-full flex-1 leading-tight">
              {option}
            </FitMaths>
          )}
          {rightOptions.includes(option) && (
            <span className={classes('shrink-0', roomy && 'roomy:text-2xl')}>
              ✓{columns === 1 && ` ${t('verdict|Right')}`}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}
