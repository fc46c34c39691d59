import { codeOf, type RoomRoute } from '../../_client/route';
import { Quizmaster } from '../../_quizmaster/quizmaster';

export default async function Page(route: RoomRoute) {
  return <Quizmaster code={await codeOf(route)} />;
}
