import type { CSSProperties } from 'react';
import { t } from '../../_language/say';
import { BrandLogo } from '../../_ui/brand';
import { classes } from '../../_ui/classes';
import { Face } from '../../_ui/face';
import { FitText } from '../../_ui/fit-text';
import { More } from '../../_ui/more';
import { after, StageSet } from '../set';
import type { SceneProps } from './props';

type Props = SceneProps<'credits', 'brand' | 'players'>;

/** So many rows fit without rolling. */
const STILL = 6;
/** In one column, these take a minute and a half to roll by. */
const MOST_NAMED = 80;
const SECONDS_A_ROW = 1.1;

type CastProps = Pick<Props, 'players'> & { columns: number };

function Names({ players, columns, echo }: CastProps & { echo?: boolean }) {
  return (
    <ul
      aria-hidden={echo}
      className={classes('grid gap-[12px] pb-[12px]', columns > 1 ? 'grid-cols-2' : 'grid-cols-1')}
    >
      {players.slice(0, MOST_NAMED).map(({ id, name }) => (
        <li key={id} className="flex items-center gap-[24px]">
          <Face id={id} size={88} />
          <bdi className="line-clamp-2 min-w-0 text-[44px] leading-[1.05] font-extrabold wrap-anywhere">{name}</bdi>
        </li>
      ))}
      <More as="li" count={players.length - MOST_NAMED} className="text-[44px]" />
    </ul>
  );
}

function Cast({ players, columns }: CastProps) {
  const rows = Math.ceil(Math.min(MOST_NAMED, players.length) / columns);
  const rolls = rows > STILL;
  const length = { '--length': `${rows * SECONDS_A_ROW}s` } as CSSProperties;
  return (
    <div
      className={classes(
        'glass flex shrink-0 flex-col gap-[16px] px-[36px] py-[20px]',
        columns > 1 ? 'w-[1400px]' : 'w-[560px]',
        !rolls && 'self-center',
      )}
    >
      <h2 className="caption text-gold text-[36px]">{t('Starring')}</h2>
      <div className="min-h-0 flex-1 overflow-clip">
        <div className={classes(rolls && 'ceremony-roll')} style={length}>
          <Names players={players} columns={columns} />
          {rolls && <Names players={players} columns={columns} echo />}
        </div>
      </div>
    </div>
  );
}

function Highlights({ highlights }: Pick<Props, 'highlights'>) {
  return (
    <ul aria-label={t('Highlights')} className="flex min-w-0 flex-1 flex-col justify-center gap-[14px]">
      {highlights.map(({ title, detail, who }, row) => (
        <li
          key={title}
          className="glass enter-left flex h-[170px] items-center gap-[28px] px-[24px]"
          style={after(0.3 + row * 0.9)}
        >
          <Face id={who.id} size={136} />
          <div className="min-w-0 flex-1">
            <p className="caption text-gold truncate">{title}</p>
            <div className="flex h-[92px] gap-[24px]">
              <FitText max={68} min={24} align="start" className="flex-[3] leading-none font-black">
                {who.name}
              </FitText>
              <FitText max={52} min={24} align="end" className="flex-[2] leading-none font-bold">
                {detail}
              </FitText>
            </div>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Credits({ title, highlights, brand, players }: Props) {
  return (
    <section aria-label={t('Closing credits')}>
      <StageSet tone="house">
        <header className="mb-[24px] flex h-[210px] shrink-0 items-center justify-center gap-[48px]">
          <BrandLogo brand={brand} className="h-full max-w-[560px]" />
          <div className="min-w-0 flex-1">
            <FitText max={48} min={32} className="caption text-gold h-[64px]">
              {title}
            </FitText>
            <h1>
              <FitText max={120} min={48} className="headline lit h-[136px]">
                {t('Thanks for playing')}
              </FitText>
            </h1>
          </div>
        </header>
        <div className="flex min-h-0 flex-1 justify-center gap-[32px]">
          {highlights.length > 0 && <Highlights highlights={highlights} />}
          {players.length > 0 && (
            <Cast players={players} columns={highlights.length === 0 && players.length > STILL ? 2 : 1} />
          )}
        </div>
      </StageSet>
    </section>
  );
}
