import { useState, type CSSProperties } from 'react';
import type { Score } from '@/lib/protocol';
import { ROWS_A_PAGE } from '@/lib/room/scores/state';
import type { Brand } from '@/lib/room/stage/state';
import { BrandLogo } from '../../_ui/brand';
import { classes } from '../../_ui/classes';
import { Face } from '../../_ui/face';
import { FitText } from '../../_ui/fit-text';
import { after, Confetti, StageSet } from '../set';
import { pageOf } from './pages';
import { figure, t } from '../../_language/say';
import './standings.css';

interface Props {
  title: string;
  brand: Brand;
  /** One for each of a row's `rounds`. */
  headings: string[];
  /** Best first, for all pages, without those still to be revealed. */
  rows: Score[];
  /** How many rows above those are still to be revealed. */
  hidden?: number;
  /** From 0. */
  page?: number;
}

/** Any more, and headings are too narrow to read unless they lean. */
const MOST_UPRIGHT = 4;

/** A page has over a hundred, so they are sized by their length and not measured. */
function Figure({ value, doubled, className }: { value: number | null; doubled?: boolean; className: string }) {
  const text = value === null ? '–' : doubled && value ? `${figure(value / 2)}×2` : figure(value);
  return (
    <span
      role="cell"
      className={classes('standings-figure', className)}
      style={{ '--length': text.length } as CSSProperties}
    >
      <span>{text}</span>
    </span>
  );
}

/** A league's rows are nobody's in any one room, so they have no face. */
const ENTRANT = /^[pt]\d+$/;

function Row({
  row: { id, place, name, rounds, points, joker },
  entrance,
}: {
  row: Score;
  entrance: number | 'reveal';
}) {
  // A row makes one entrance, however the rows round it change.
  const [enters] = useState(entrance);
  return (
    <div
      role="row"
      className={classes(
        'plate standings-row',
        place === 1 && points > 0 ? 'tone-gold' : 'tone-house',
        enters === 'reveal' ? 'standings-reveal' : 'enter-rise',
      )}
      style={enters === 'reveal' ? undefined : after(enters)}
    >
      <Figure value={place} className="standings-place" />
      <span role="rowheader" className="standings-name flex gap-[14px] self-stretch py-[4px]">
        {ENTRANT.test(id) && <Face id={id} size="var(--face-size)" className="self-center" />}
        <FitText max={56} min={32} align="start" className="flex-1 leading-none font-extrabold font-stretch-85%">
          {name}
        </FitText>
      </span>
      {rounds.map((one, round) => (
        <Figure key={round} value={one} doubled={round === joker} className="standings-round" />
      ))}
      <Figure value={points} className="standings-total" />
    </div>
  );
}

function Headings({ headings }: Pick<Props, 'headings'>) {
  const leaning = headings.length > MOST_UPRIGHT;
  return (
    <div role="row" className={classes('standings-headings', leaning ? 'h-[136px]' : 'h-[76px]')}>
      <span role="columnheader" aria-label={t('rank|Place')} className="standings-place" />
      <span role="columnheader" aria-label={t('Name')} className="standings-name" />
      {headings.map((heading, round) => (
        <span key={round} role="columnheader" className="standings-round relative">
          <bdi className={leaning ? 'standings-leaning' : 'line-clamp-2 px-[6px] wrap-break-word'}>{heading}</bdi>
        </span>
      ))}
      <span role="columnheader" className="standings-total text-gold">
        {t('Total')}
      </span>
    </div>
  );
}

/** A table of places that fills the stage. It knows nothing of a room, so a league can use it too. */
export function Standings({ title, brand, headings, rows, hidden = 0, page = 0 }: Props) {
  const [revealing, setRevealing] = useState(hidden > 0);
  if (hidden > 0 && !revealing) setRevealing(true);
  const count = hidden + rows.length;
  const [slots, pages] = [Math.min(ROWS_A_PAGE, count), Math.ceil(count / ROWS_A_PAGE)];
  const shown = pageOf(rows, hidden, page);
  const won = revealing && hidden === 0 && page === 0 && (rows[0]?.points ?? 0) > 0;
  return (
    <StageSet tone={won ? 'gold' : 'house'}>
      {won && <Confetti />}
      <div className="flex h-[76px] shrink-0 items-center gap-[24px]">
        <h1 className="w-[53%] shrink-0">
          <FitText max={68} min={32} align="start" className="headline lit h-[76px]">
            {title}
          </FitText>
        </h1>
        <FitText
          max={40}
          min={32}
          align="end"
          className="text-gold h-full flex-1 leading-[1.1] font-extrabold font-stretch-75%"
        >
          {brand.title}
        </FitText>
        <BrandLogo brand={brand} className="h-full max-w-[180px]" />
      </div>
      <div
        role="table"
        aria-label={t('Standings')}
        className="standings flex min-h-0 flex-1 flex-col justify-center"
        style={{ '--rounds': Math.max(1, headings.length), '--slots': slots } as CSSProperties}
      >
        <Headings headings={headings} />
        <div key={page} role="rowgroup" className="standings-rows">
          {shown.map((row, slot) => (
            <div key={row?.id ?? slot} className="standings-slot" style={{ '--slot': slot } as CSSProperties}>
              {row ? (
                <Row row={row} entrance={revealing && page === 0 ? 'reveal' : 0.04 * (shown.length - slot)} />
              ) : (
                <div aria-hidden className="plate standings-row tone-off enter-fade justify-center text-[44px]">
                  ?
                </div>
              )}
            </div>
          ))}
        </div>
      </div>
      {pages > 1 && (
        <p className="text-mist shrink-0 text-center font-bold">
          {t('Page {page} of {pages}', { page: page + 1, pages })}
        </p>
      )}
    </StageSet>
  );
}
