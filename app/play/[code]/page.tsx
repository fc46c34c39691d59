import { codeOf, type RoomRoute } from '../../_client/route';
import { preloadPhonePhrases } from '../../_language/preload';
import { Phone } from '../../_phone/phone';

export default async function Page(route: RoomRoute) {
  await preloadPhonePhrases();
  return <Phone code={await codeOf(route)} />;
}
