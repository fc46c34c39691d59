import { t } from '../../_language/say';
import { BrandLogo } from '../../_ui/brand';
import { classes } from '../../_ui/classes';
import { Face } from '../../_ui/face';
import { FitText } from '../../_ui/fit-text';
import { More } from '../../_ui/more';
import { after, StageSet, type Tone } from '../set';
import type { SceneProps } from './props';

/** Seconds. The theme's first chord comes after one bar of drums. */
const LANDS = 1.7;

const FACES = 8;

const RIBBONS: Tone[] = ['team', 'gold', 'pink', 'good', 'house', 'gold'];

export function Titles({ title, subtitle, brand, players }: SceneProps<'titles', 'brand' | 'players'>) {
  const seated = players.filter(({ seat }) => seat);
  const cast = seated.length > 0 ? seated : players;
  const shown = cast.slice(0, FACES);
  return (
    <section aria-label={t('Opening titles')}>
      <StageSet tone="house">
        {RIBBONS.map((tone, row) => (
          <i
            key={row}
            className={`ceremony-ribbon tone-${tone}`}
            style={{ ...after(row * 0.15), top: `${4 + ((row * 3) % 7) * 10}%` }}
          />
        ))}
        <div className="flex min-h-0 flex-1 flex-col items-center justify-center gap-[28px]">
          <BrandLogo brand={brand} className="enter-pop h-[320px] max-w-[1100px]" />
          <div
            className={classes(
              'ceremony-sign enter-pop flex w-[1400px] flex-col px-[64px] py-[52px]',
              brand.logo ? 'h-[380px]' : 'h-[600px]',
            )}
            style={after(LANDS)}
          >
            <i className="ceremony-bulbs top-[14px]" />
            <i className="ceremony-bulbs bottom-[14px]" />
            <h1 className="flex min-h-0 flex-1">
              <FitText max={220} min={56} className="headline lit flex-1">
                {title}
              </FitText>
            </h1>
            {subtitle && (
              <FitText max={56} min={32} className="caption text-gold h-[76px] shrink-0">
                {subtitle}
              </FitText>
            )}
          </div>
        </div>
        <div className="flex h-[190px] shrink-0 items-center justify-center gap-[16px]">
          {shown.map(({ id }, place) => (
            <span key={id} className="flex enter-pop" style={after((place * (LANDS - 0.3)) / shown.length)}>
              <Face id={id} size={shown.length > 6 ? 132 : 180} />
            </span>
          ))}
          <More count={cast.length - shown.length} className="text-[36px]" />
        </div>
      </StageSet>
    </section>
  );
}
