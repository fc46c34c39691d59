import { canCut, isCatchAll, placesNamed, sortBy } from '../../../questions/options';
import type { Question } from '../../../questions/question';
import type { Random } from '../../../random';

/** The right option and two others, in their own order. Those that speak of the others are the first to go. */
export function cutToThree(question: Question, random: Random): Question {
  const { answer, options = [] } = question;
  if (options.length <= 3) return question;

  const named = placesNamed(answer, options);
  if (named.length > 0 && canCut(answer, options)) {
    // The two that it names keep their letters.
    const three = options.slice(0, 3).map((option, place) => (named.includes(place) ? option : answer));
    return { ...question, options: three };
  }
  const reluctance = (option: string) => (placesNamed(option, options).length > 0 ? 2 : Number(isCatchAll(option)));
  const wrong = options.filter((option) => option !== answer);
  const kept = [answer, ...sortBy(wrong, (option) => reluctance(option) + random()).slice(0, 2)];
  return {
    ...question,
    options: sortBy(kept, (option) => (isCatchAll(option) ? options.length : 0) + options.indexOf(option)),
  };
}
