import { useEffect, useReducer } from 'react';
import type { Billing, DisplayView } from '@/lib/protocol';
import type { Instant } from '@/lib/timing/time';
import { t } from '../../_language/say';
import { useLink } from '../../_client/use-link';
import { BrandLogo } from '../../_ui/brand';
import { classes } from '../../_ui/classes';
import { FitText } from '../../_ui/fit-text';
import { JokerCard } from '../../_ui/joker-card';
import { QrCode } from '../../_ui/qr-code';
import { Corner } from '../brand';
import { after, Plate, StageSet } from '../set';
import { jokerLine, roundNumber, termsOf } from './words';

interface Props extends Pick<DisplayView, 'brand' | 'invitation'> {
  card: Billing;
  /** Its round has begun. */
  begun?: boolean;
}

function WayIn({ code, address }: NonNullable<DisplayView['invitation']>) {
  return (
    <div className="flex max-w-[44%] shrink-0 items-end gap-[20px] text-right">
      <p className="text-mist min-w-0 font-semibold">
        {t('before an address|Join at')}
        <span className="line-clamp-2 wrap-anywhere text-white">{address.replace('http://', '')}</span>
        <b className="text-gold block text-[64px] leading-none font-black tracking-widest">{code}</b>
      </p>
      <QrCode url={`${address}/play/${code}`} className="size-[220px] shrink-0 rounded-[16px]" />
    </div>
  );
}

function Jokers({ names }: { names: string[] }) {
  return (
    <div
      key={names.length}
      className="glass enter-pop mx-auto flex h-[170px] max-w-[1100px] min-w-0 flex-1 items-center gap-[28px] px-[28px] py-[12px]"
    >
      <JokerCard className="h-[124px] -rotate-6" />
      <FitText max={52} min={32} align="start" className="flex-1 self-stretch leading-[1.1] font-extrabold">
        {jokerLine(names)}
      </FitText>
    </div>
  );
}

export function TitleCard({ card, brand, invitation, begun }: Props) {
  const [number, jokers] = [roundNumber(card), card.round?.jokers];
  return (
    <section aria-label={t('Title card')}>
      <StageSet key={card.id} tone="house">
        <p className="caption text-mist h-[64px] shrink-0 text-[40px]">{!begun && t('Up next')}</p>
        <BrandLogo brand={brand} className="absolute top-0 right-0 h-[180px] max-w-[24%]" />
        <div className="flex min-h-0 flex-1 flex-col items-center justify-center gap-[28px]">
          {number && (
            <Plate tone="house" size={60} className="enter-rise h-[100px] w-[680px] shrink-0">
              {number}
            </Plate>
          )}
          <h1 className="enter-slam w-full" style={after(0.1)}>
            <FitText max={200} min={56} className="headline lit h-[360px]">
              {card.title}
            </FitText>
          </h1>
          <div className="flex h-[96px] shrink-0 gap-[24px]">
            {termsOf(card).map((term, place) => (
              <Plate key={term} tone="gold" size={56} className="enter-pop w-[540px]" style={after(0.4 + place * 0.15)}>
                {term}
              </Plate>
            ))}
          </div>
        </div>
        <div className="flex h-[220px] shrink-0 items-end justify-end gap-[40px]">
          {jokers && (jokers.length > 0 || !begun) && <Jokers names={jokers} />}
          {invitation && <WayIn {...invitation} />}
        </div>
      </StageSet>
      {!brand.logo && <Corner brand={brand} invitation={null} />}
    </section>
  );
}

const FADE = 300;

/** Short enough to follow the clock's synchronisation, which can move it. */
const LONGEST_WAIT = 100;

/** Lies over a round's first scene, which is drawn and live beneath it, until an instant of the server's clock. */
export function OpeningCard({ until, ...card }: Omit<Props, 'invitation' | 'begun'> & { until: Instant }) {
  const { clock } = useLink();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const left = until - clock.now();
  useEffect(() => {
    if (left <= 0) return;
    const timer = setTimeout(redraw, Math.min(LONGEST_WAIT, left));
    return () => clearTimeout(timer);
  });
  return left <= 0 ? null : (
    <div className={classes('absolute inset-0 transition-opacity duration-300', left < FADE && 'opacity-0')}>
      <TitleCard {...card} invitation={null} begun />
    </div>
  );
}
