import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Media } from '@/lib/questions/question';
import { t } from '../_language/say';
import { Exhibit } from '../_display/media';
import { classes } from '../_ui/classes';
import { FitText } from '../_ui/fit-text';
import { More } from '../_ui/more';
import { FitMaths, Maths } from '../_ui/maths/maths';
import { optionGrid } from '../_ui/option-grid';
import type { Graphics, Third } from './graphics';

const SCORES_SHOWN = 10;

/** Opaque, with a light edge and a dark one, so that it reads over any video. */
export const PANEL =
  'bg-ink-950 rounded-[min(var(--glass-corner),14px)] border-[3px] border-white/70 shadow-[0_0_0_2px_#000]';

export function Scores({ heading, scores, total = scores.length }: Omit<Graphics, 'third'>) {
  const shown = scores.slice(0, SCORES_SHOWN);
  return (
    <section aria-label={t('Scores')} className={classes(PANEL, 'enter-fade w-[460px] overflow-hidden')}>
      <h2 className="bg-(--house) px-[18px]">
        <FitText max={32} min={22} align="start" className="headline h-[52px]">
          {heading}
        </FitText>
      </h2>
      <ol>
        {shown.map(({ id, place, name, value, active, colour }) => (
          <li
            key={id}
            aria-current={active}
            className={classes('flex h-[50px] items-center gap-[12px] px-[18px]', active && 'text-ink-950 bg-white')}
          >
            {place && <span className="text-mist min-w-[40px] shrink-0 font-bold">{place}</span>}
            {colour && (
              <i className="size-[24px] shrink-0 rounded-full ring-2 ring-black" style={{ background: colour }} />
            )}
            <bdi className="mr-auto truncate font-bold">{name}</bdi>
            <b className={classes('font-black whitespace-nowrap', !active && 'text-gold')}>{value}</b>
          </li>
        ))}
      </ol>
      <More count={total - shown.length} className="px-[18px] pb-[6px] text-[26px] leading-[1.2]" />
    </section>
  );
}

function Options({ options }: { options: NonNullable<Third['options']> }) {
  const { columns, rows } = optionGrid(options.length);
  return (
    <ul
      aria-label={t('answers to pick from|Options')}
      className="mt-[8px] grid gap-[8px]"
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
    >
      {options.map(({ letter, text, right, note }) => (
        <li
          key={letter}
          className={classes(
            PANEL,
            'flex min-w-0 items-center gap-[14px] px-[18px] py-[4px]',
            ['h-[104px]', 'h-[80px]'][rows - 1] ?? 'h-[54px]',
            right && 'bg-good-deep!',
          )}
        >
          <span className="headline text-gold text-[40px]">{letter}</span>
          <span className="flex h-full min-w-0 flex-1 flex-col">
            <FitMaths max={38} min={20} align="start" className="flex-1 leading-none font-bold">
              {text}
            </FitMaths>
            {note && <bdi className="text-gold shrink-0 truncate text-[26px] font-bold">▸ {note}</bdi>}
          </span>
          {right && <Check aria-label={t('verdict|Correct')} size={48} strokeWidth={4} className="shrink-0" />}
        </li>
      ))}
    </ul>
  );
}

/** Text of up to this length goes on one line. */
const ONE_LINE = 60;

export function LowerThird({ third, media, children }: { third: Third; media?: Media | null; children?: ReactNode }) {
  const { tone, title, detail, options } = third;
  const wide = Boolean(options) || (detail?.length ?? 0) > ONE_LINE;
  return (
    <section
      aria-label={t('Lower third')}
      className={classes('enter-rise max-w-full', wide ? 'w-full' : 'min-w-[560px]')}
    >
      {media && media.kind !== 'sound' && (
        <div className={classes(PANEL, 'mb-[8px] ml-auto w-fit p-[8px]')}>
          <Exhibit media={media} className={media.kind === 'video' ? 'h-[315px] w-[560px]' : 'h-[260px] w-[404px]'} />
        </div>
      )}
      <h2
        className={`plate tone-${tone} flex h-[72px] w-fit max-w-full items-center gap-[24px] text-[44px] font-extrabold [--point:22px]!`}
      >
        <bdi className="truncate">{title}</bdi>
        {children}
      </h2>
      {detail && (
        <p className={classes(PANEL, 'mt-[8px] px-[28px] py-[8px] font-bold')}>
          {wide ? (
            <FitMaths max={42} min={22} align="start" className="h-[104px] leading-[1.15]">
              {detail}
            </FitMaths>
          ) : (
            <bdi className="block text-[40px] wrap-anywhere">
              <Maths>{detail}</Maths>
            </bdi>
          )}
        </p>
      )}
      {options && <Options options={options} />}
    </section>
  );
}
