import { codeOf, type RoomRoute } from '../../_client/route';
import { Display } from '../../_display/display';

export const metadata = { title: 'Display' };

export default async function Page(route: RoomRoute) {
  return <Display code={await codeOf(route)} />;
}
