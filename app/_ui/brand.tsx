import { createContext, use, type ReactNode } from 'react';
import type { Brand } from '@/lib/room/stage/state';
import { t } from '../_language/say';
import { useLink } from '../_client/use-link';
import { useMedia } from '../_client/use-media';
import { Artwork } from './artwork';
import { classes } from './classes';

interface Props {
  brand: Brand;
  /** Gives it a height and a greatest width. */
  className: string;
}

function useLogo(logo: Brand['logo']): string | null {
  const { code } = useLink();
  return useMedia(logo && `/rooms/${code}/media/${logo}`) ?? null;
}

/** Undefined outside a `HoldingLogo`. */
const HeldLogo = createContext<string | null | undefined>(undefined);

/** Fetches the logo once for all the scenes inside it, so that each has it from its first frame. */
export const HoldingLogo = ({ brand, children }: { brand: Brand; children: ReactNode }) => (
  <HeldLogo value={useLogo(brand.logo)}>{children}</HeldLogo>
);

function RoomLogo({ brand: { logo, title }, className }: Props) {
  const held = use(HeldLogo);
  const url = useLogo(held === undefined ? logo : null) ?? held;
  return url ? (
    <Artwork
      src={url}
      alt={title ? t('{title}’s logo', { title }) : t('The show’s logo')}
      className={classes('shrink-0', className)}
    />
  ) : null;
}

/** The host's logo, or nothing. Without one it needs no room, and a league's display has none. */
export const BrandLogo = (props: Props) => props.brand.logo && <RoomLogo {...props} />;
