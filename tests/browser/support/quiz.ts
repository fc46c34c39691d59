import { expect, type Show } from './show';

/** Posts to the host's library. */
export async function post(show: Pick<Show, 'server'>, path: string, body) {
  const headers = { Authorization: `Bearer ${show.server.hostLink.split('#host=')[1]}` };
  const sent = body instanceof Uint8Array ? body : JSON.stringify(body);
  const answer = await (
    await fetch(`${show.server.local}/api/${path}`, { method: 'POST', headers, body: sent })
  ).json();
  expect(answer.error).toBeUndefined();
  return answer;
}

/** Starts a quiz of these questions, in this order. */
export async function startQuiz(show: Show, questions: object[], options = {}) {
  const { id } = await post(show, 'packs', { name: `Pack ${(await show.view()).revision}` });
  for (const question of questions) await post(show, `packs/${id}/questions`, question);
  await show.act('room.chooseQuestions', { packs: [id], order: 'file' });
  await show.act('room.startGame', { game: 'quiz', options: { questions: questions.length, ...options } });
}

export async function typeAnswer(phone, answer: string) {
  await phone.getByRole('textbox').fill(answer);
  await phone.getByRole('button', { name: 'Send' }).tap();
  await expect(savedOn(phone)).toHaveText(`✓ Saved: ${answer}`);
}

export const savedOn = (phone) => phone.getByRole('status', { name: 'Your answer' });
