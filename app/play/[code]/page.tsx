import { codeOf, type RoomRoute } from '../../_client/route';
import { Phone } from '../../_phone/phone';

export const metadata = { title: 'Play' };

export default async function Page(route: RoomRoute) {
  return <Phone code={await codeOf(route)} />;
}
