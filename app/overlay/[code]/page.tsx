import type { Viewport } from 'next';
import { codeOf, type RoomRoute } from '../../_client/route';
import { Overlay } from '../../_overlay/overlay';

/** globals.css clears the background of a page that has this, from its first frame. */
export const viewport: Viewport = { colorScheme: 'normal' };

export default async function Page(route: RoomRoute) {
  return <Overlay code={await codeOf(route)} />;
}
