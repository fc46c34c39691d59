import type { ReactNode } from 'react';
import { HOLDING_TITLES, type Brand, type StageView } from '@/lib/room/stage/state';
import { say, t } from '../_language/say';
import { IntervalClock } from '../_ui/interval-clock';
import { fetched } from './fetched';
import { Waiting } from './waiting';

const BrandLogo = fetched(async () => (await import('../_ui/brand')).BrandLogo);

export function ShowName({ brand }: { brand: Brand }) {
  if (!brand.title && !brand.logo) return null;
  return (
    <p className="flex shrink-0 items-center justify-center gap-3 px-1">
      {brand.logo && <BrandLogo brand={brand} className="h-[11dvh] max-w-[45%]" />}
      {brand.title && (
        <bdi className="text-gold line-clamp-3 text-lg leading-tight font-extrabold font-stretch-75% wrap-anywhere">
          {brand.title}
        </bdi>
      )}
    </p>
  );
}

/** The phone while a holding screen or a blackout covers the game. */
export function Held({ brand, holding, children }: StageView & { children: ReactNode }) {
  return (
    <>
      <ShowName brand={brand} />
      <Waiting title={holding ? say(HOLDING_TITLES[holding.screen]) : t('One moment')}>
        {holding?.screen === 'interval' && (
          <p className="text-gold mb-2 text-2xl font-black">
            <IntervalClock clock={holding.clock} className="text-6xl" />
          </p>
        )}
        <p dir="auto" className="leading-tight">
          {holding?.message || t('You’re in, and your place is kept. There is nothing to press for now.')}
        </p>
        {children}
      </Waiting>
    </>
  );
}
