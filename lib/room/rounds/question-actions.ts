import { z } from 'zod';
import { choiceSchema } from '../../questions/choice';
import { Refusal } from '../../refusal';
import { nextGame } from './seating';
import { choiceFor } from '../views/questions';
import { roomAction } from '../define-action';

export const questionsAction = roomAction({
  id: 'room.chooseQuestions',
  label: 'Choose the questions for a game’s next start',
  params: choiceSchema
    .extend({ game: z.string().max(40) })
    .partial()
    .refine((change) => Object.keys(change).length > 0, 'Give packs, order, categories or difficulties.'),
  run(room, { game: id, ...change }, { site }) {
    const quizzes = site.games.filter(({ questions }) => questions);
    const game = quizzes.find((one) => one.id === (id ?? nextGame(room, site).id)) ?? (id ? undefined : quizzes[0]);
    if (!game) return new Refusal('bad-params', `game: "${id}" is not a game with questions.`);
    const unknown = change.packs?.find((pack) => !site.library.packs.some((one) => one.id === pack));
    if (unknown !== undefined) return new Refusal('bad-params', `packs: There is no pack "${unknown}".`);
    // A filter that suited the old packs could hide the whole of a new one.
    const filters = change.packs !== undefined && { categories: null, difficulties: null };
    const choice = { ...choiceFor(room, game), ...filters, ...change };
    return { ...room, questionChoices: { ...room.questionChoices, [game.id]: choice } };
  },
});
