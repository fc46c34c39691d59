import { listOf, msg, sentences, type Words } from '../../language/words';
import { memo } from '../../memo';
import { chosenPacks, chosenQuestions, type QuestionChoice } from '../../questions/choice';
import type { Question } from '../../questions/question';
import { sayIn, type Room, type Site } from '../room';
import { choiceFor } from './deck';
import { castingOf } from './entrants';
import type { Round } from './state';

// Every join redraws the lobby, and a library can be long. A choice is gone through again only when what it rests on changes.
const choices = memo<WeakMap<QuestionChoice, Question[]>>();

/** Those of a choice that this room has not asked. */
export function unaskedOf({ asked }: Room, { library }: Site, choice: QuestionChoice): Question[] {
  const known = choices(asked, [library.packs], () => new WeakMap());
  const questions = known.get(choice) ?? chosenQuestions(library.packs, choice, asked);
  known.set(choice, questions);
  return questions;
}

export const describeLacks = (lacks: Words[] = []): Words | null =>
  lacks.length > 0 ? msg('Too few questions for this show: {lacks}.', { lacks: listOf(lacks) }) : null;

/** Says so if a round would probably run out of questions. */
export function shortageOf(room: Room, site: Site, round: Round): string | null {
  const { game, seats, options } = castingOf(room, site, round);
  const choice = choiceFor(room, round);
  const lacks = describeLacks(game.questions?.lacks(unaskedOf(room, site, choice), seats, options));
  const deleted = chosenPacks(site.library.packs, choice).length < (choice.packs?.length ?? 0);
  return lacks && sayIn(room, site)(sentences(deleted && msg('One of its packs has been deleted.'), lacks));
}
