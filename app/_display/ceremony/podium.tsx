import { ordinal } from '@/lib/language/words';
import { say, t } from '../../_language/say';
import { BrandLogo } from '../../_ui/brand';
import { Face } from '../../_ui/face';
import { FitText } from '../../_ui/fit-text';
import { More } from '../../_ui/more';
import { Corner } from '../brand';
import { after, Confetti, Heading, StageSet, type Tone } from '../set';
import type { SceneProps } from './props';

type Props = SceneProps<'podium', 'brand'>;

/** By place. `at` is the second at which its drum sounds, and `order` puts the winner in the middle. */
const LOOKS: { tone: Tone; height: number; face: number; at: number; order: number }[] = [
  { tone: 'gold', height: 330, face: 340, at: 1.6, order: 2 },
  { tone: 'team', height: 240, face: 260, at: 0.8, order: 1 },
  { tone: 'house', height: 170, face: 230, at: 0, order: 3 },
];

/** What the narrowest stage leaves for the steps. */
const WIDTH = 1400;

function Step({ place, entrants, more, across }: Props['steps'][number] & { across: number }) {
  const look = LOOKS[place - 1];
  if (!look) return null;
  const size = Math.min(look.face, WIDTH / across - 24);
  return (
    <li
      className={`tone-${look.tone} flex min-w-0 flex-col`}
      style={{ order: look.order, flex: entrants.length, maxWidth: 520 * entrants.length }}
    >
      <div className="enter-rise flex" style={after(look.at)}>
        {entrants.map(({ id, name, figure }) => (
          <div key={id} className="flex min-w-0 flex-1 flex-col items-center px-[8px]">
            <Face id={id} size={size} />
            <FitText max={64} min={24} className="lit h-[104px] w-full leading-none font-black">
              {name}
            </FitText>
            {figure && (
              <FitText max={48} min={24} className="text-gold mb-[8px] h-[60px] w-full font-extrabold">
                {figure}
              </FitText>
            )}
          </div>
        ))}
      </div>
      <div className="ceremony-step flex flex-col items-center justify-center" style={{ height: look.height }}>
        <span className="leading-none font-black" style={{ fontSize: look.height / 2 }}>
          {say(ordinal(place))}
        </span>
        <More count={more} className="text-inherit!" />
      </div>
    </li>
  );
}

export function Podium({ title, subtitle, steps, brand }: Props) {
  const across = steps.reduce((sum, { entrants }) => sum + entrants.length, 0);
  return (
    <section aria-label={t('Podium')}>
      <StageSet tone="house">
        <Confetti />
        <Heading>{subtitle ?? (brand.title ? t('The podium') : title)}</Heading>
        <BrandLogo brand={brand} className="absolute -top-[20px] right-0 h-[150px] max-w-[26%]" />
        <ol className="flex flex-1 items-end justify-center gap-[10px]">
          {steps.map((step) => (
            <Step key={step.place} {...step} across={across} />
          ))}
        </ol>
      </StageSet>
      {!brand.logo && <Corner brand={brand} invitation={null} />}
    </section>
  );
}
