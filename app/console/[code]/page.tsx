import { codeOf, type RoomRoute } from '../../_client/route';
import { Console } from '../../_console/console';

export default async function Page(route: RoomRoute) {
  return <Console code={await codeOf(route)} />;
}
