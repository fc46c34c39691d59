import { codeOf, type RoomRoute } from '../../_client/route';
import { Display } from '../../_display/display';

export default async function Page(route: RoomRoute) {
  return <Display code={await codeOf(route)} />;
}
