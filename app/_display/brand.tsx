import type { DisplayView } from '@/lib/protocol';
import type { Brand } from '@/lib/room/stage/state';
import { BrandLogo } from '../_ui/brand';
import { classes } from '../_ui/classes';
import { FitText } from '../_ui/fit-text';
import { Logo } from '../_ui/logo';

const isBranded = ({ title, logo }: Brand): boolean => title !== '' || logo !== null;

/** The show's logo and title on one line, or ours when the host has neither. */
export function Masthead({ brand, centred, crowded }: { brand: Brand; centred?: boolean; crowded?: boolean }) {
  if (!isBranded(brand)) {
    return (
      <p className={classes('text-[36px]', centred && 'text-center')}>
        <Logo />
      </p>
    );
  }
  const stacked = centred && brand.logo;
  return (
    <p className={classes('flex shrink-0 items-center gap-x-[28px] gap-y-[16px]', centred && 'flex-col')}>
      <BrandLogo
        brand={brand}
        className={classes(
          centred && !crowded ? 'h-[240px]' : 'h-[164px]',
          brand.title && !centred ? 'max-w-[50%]' : 'max-w-[90%]',
        )}
      />
      {brand.title && (
        <FitText
          max={stacked ? 64 : 84}
          min={32}
          align={centred ? 'center' : 'start'}
          className={classes('headline text-gold', centred ? 'h-[100px] w-full' : 'h-[140px] flex-1')}
        >
          {brand.title}
        </FitText>
      )}
    </p>
  );
}

/** The top right of the stage in play: whose show it is, and how to join. The title gives way first, and then a long address wraps. */
export function Corner({ brand, invitation }: Pick<DisplayView, 'brand' | 'invitation'>) {
  return (
    <div className="text-mist absolute top-[5%] right-[5%] flex h-[52px] max-w-[41%] items-center justify-end gap-[24px] font-semibold">
      <BrandLogo brand={brand} className="-mt-[20px] h-[84px] max-w-[300px]" />
      {!brand.logo && brand.title && (
        <bdi className="text-gold truncate font-extrabold font-stretch-75%">{brand.title}</bdi>
      )}
      {invitation && (
        <p className={classes('flex max-w-full min-w-0 items-center whitespace-pre', !brand.logo && 'shrink-0')}>
          <span className="text-end leading-none break-all whitespace-normal">
            {invitation.address.replace('http://', '')}
          </span>
          {' · '}
          <b className="tracking-widest text-white">{invitation.code}</b>
        </p>
      )}
    </div>
  );
}
