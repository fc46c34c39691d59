import type { Brand } from '@/lib/room/stage/state';
import { useLink } from '../_client/use-link';
import { useMedia } from '../_client/use-media';
import { Artwork } from './artwork';
import { classes } from './classes';

interface Props {
  brand: Brand;
  /** Gives it a height and a greatest width. */
  className: string;
}

function RoomLogo({ brand: { logo, title }, className }: Props) {
  const { code } = useLink();
  const url = useMedia(logo && `/rooms/${code}/media/${logo}`);
  return url ? (
    <Artwork src={url} alt={`${title || 'The show'}’s logo`} className={classes('shrink-0', className)} />
  ) : null;
}

/** The host's logo, or nothing. Without one it needs no room, and a league's display has none. */
export const BrandLogo = (props: Props) => props.brand.logo && <RoomLogo {...props} />;
