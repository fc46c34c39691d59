import { codeOf, type RoomRoute } from '../../_client/route';
import { Rehearsal } from '../../_rehearsal/rehearsal';

export const metadata = { title: 'Rehearsal' };

export default async function Page(route: RoomRoute) {
  return <Rehearsal code={await codeOf(route)} />;
}
