import { preloadPhonePhrases } from '../_language/preload';
import { JoinPage } from '../_phone/join-page';

export default async function Page() {
  await preloadPhonePhrases();
  return <JoinPage />;
}
