import { asIssue } from '../../params';
import { msg } from '../../language/words';
import { choiceSchema } from '../../questions/choice';
import { Refusal } from '../../refusal';
import { gameId, roomAction } from '../define-action';
import { choiceFor } from './deck';
import { changeDraft, draftOf } from './order';

export const questionsAction = roomAction({
  id: 'room.chooseQuestions',
  label: msg('Choose the questions for a game’s next start'),
  params: choiceSchema
    .extend({ game: gameId.nullable() })
    .partial()
    .refine((change) => Object.keys(change).length > 0, asIssue(msg('Give packs, order, categories or difficulties.'))),
  run(room, { game: id, ...change }, { site }) {
    const quizzes = site.games.filter(({ questions }) => questions);
    const game = quizzes.find((one) => one.id === (id ?? draftOf(room, site).game)) ?? (id ? undefined : quizzes[0]);
    if (!game) return new Refusal('bad-params', msg('game: "{id}" is not a game with questions.', { id: String(id) }));
    const unknown = change.packs?.find((pack) => !site.library.packs.some((one) => one.id === pack));
    if (unknown !== undefined)
      return new Refusal('bad-params', msg('packs: There is no pack "{id}".', { id: unknown }));
    // A filter that suited the old packs could hide the whole of a new one.
    const filters = change.packs !== undefined && { categories: null, difficulties: null };
    const questions = { ...choiceFor(room, draftOf(room, site, game.id)), ...filters, ...change };
    // A choice that names no game also serves those that have none of their own, and a null game means every one.
    const shared = id ? room : { ...room, lobby: { ...room.lobby, questions } };
    return (id === null ? quizzes : [game]).reduce((next, one) => changeDraft(next, one.id, { questions }), shared);
  },
});
