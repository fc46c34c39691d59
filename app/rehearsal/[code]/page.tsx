import { codeOf, type RoomRoute } from '../../_client/route';
import { Rehearsal } from '../../_rehearsal/rehearsal';

export default async function Page(route: RoomRoute) {
  return <Rehearsal code={await codeOf(route)} />;
}
