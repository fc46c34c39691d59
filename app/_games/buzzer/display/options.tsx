import { letterOf } from '@/lib/words';
import { t } from '../../../_language/say';
import { FitMaths } from '../../../_ui/maths/maths';
import { optionGrid } from '../../../_ui/option-grid';

const GAP = 8;

/** Of a row, by how many rows there are. */
const HEIGHTS = [140, 112, 90, 72];

/** So many short ones go in one low row, which leaves all that it can to a picture. */
const SLIM = { columns: 4, height: 104 };

export function Options({ options, slim }: { options: string[]; slim?: boolean }) {
  const inARow = slim && options.length <= SLIM.columns;
  const { columns, rows } = inARow ? { columns: options.length, rows: 1 } : optionGrid(options.length);
  return (
    <ol aria-label={t('Options')} className="flex shrink-0 flex-wrap justify-center" style={{ gap: GAP }}>
      {options.map((option, place) => (
        <li
          key={place}
          className="plate tone-house flex items-center gap-[16px] py-[5px] [--point:14px]!"
          style={{ width: `calc(${100 / columns}% - ${GAP}px)`, height: inARow ? SLIM.height : HEIGHTS[rows - 1] }}
        >
          <b className={`text-gold font-black ${rows > 2 ? 'text-[36px]' : 'text-[52px]'}`}>{letterOf(place)}</b>
          <FitMaths
            max={rows > 2 ? 40 : 52}
            min={20}
            align="start"
            className={`flex-1 self-stretch leading-none font-extrabold ${columns > 3 ? 'font-stretch-70%' : ''}`}
          >
            {option}
          </FitMaths>
        </li>
      ))}
    </ol>
  );
}
