import type { Brand } from '@/lib/room/stage/state';
import { useLink } from '../_client/use-link';
import { useMedia } from '../_client/use-media';
import { classes } from './classes';

/** The host's logo, or nothing. `className` gives it a height and a greatest width. */
export function BrandLogo({ brand: { logo, title }, className }: { brand: Brand; className: string }) {
  const { code } = useLink();
  const url = useMedia(logo && `/rooms/${code}/media/${logo}`);
  // The outline lifts dark art on a transparent ground off the stage.
  const look = 'shrink-0 object-contain drop-shadow-[0_0_2px_#fff]';
  return url ? <img src={url} alt={`${title || 'The show'}’s logo`} className={classes(look, className)} /> : null;
}
