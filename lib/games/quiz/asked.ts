import type { Cast } from '../../engine/game';
import { lexiconOf, type Lexicon } from '../../marking/lexicon';
import { isTrueOrFalse } from '../../questions/options';
import { kindOf, MAX_PHONE_OPTIONS, type Question } from '../../questions/question';
import { shuffled, type Random } from '../../random';
import type { Answer, Asked, Quiz, QuizContext } from './state';

// A round's questions.

/** A statement that is true or false becomes a choice, and a long choice loses its last wrong options. */
function playable(question: Question): Question {
  const { answer, options = [] } = question;
  if (kindOf(question) === 'typed' && isTrueOrFalse(answer) && !question.accepted)
    // eslint-disable-next-line showcaller/prose -- they are the question's own words, which are never translated
    return { ...question, options: ['True', 'False'], answer: /^t/i.test(answer) ? 'True' : 'False' };
  if (options.length <= MAX_PHONE_OPTIONS) return question;
  const wrong = options.filter((option) => option !== answer).slice(0, MAX_PHONE_OPTIONS - 1);
  return { ...question, options: options.filter((option) => option === answer || wrong.includes(option)) };
}

/** Never in the right order, or doing nothing would score. */
function jumbled(items: string[], random: Random): string[] {
  const [first = '', ...rest] = shuffled(items, random);
  return [first, ...rest].every((item, place) => item === items[place]) ? [...rest, first] : [first, ...rest];
}

export function drawAsked({ draw, random, cast }: QuizContext): Asked | null {
  const drawn = draw();
  if (!drawn) return null;
  const question = playable(drawn);
  const order = question.kind === 'order' ? jumbled(question.options ?? [], random) : null;
  return {
    question,
    shuffled: order,
    id: null,
    language: cast.language,
    allowed: null,
    entered: [],
    marks: [],
    picked: [],
    voided: false,
  };
}

export const lexiconFor = ({ language }: Asked, cast: Cast): Lexicon => lexiconOf(cast.translator(language));

/** As the room sees them. */
export const optionsOf = ({ question, shuffled }: Asked): string[] => shuffled ?? question.options ?? [];

export function wordsOf(asked: Asked, answer: Answer): string {
  if (typeof answer === 'string') return answer;
  return answer.map((place) => optionsOf(asked)[place]).join(asked.shuffled ? ' → ' : ' & ');
}

/** The places of the right options. For an order, in the right order. */
export function rightPlaces(asked: Asked): number[] {
  const { kind, answer, options = [], rightOptions = [answer] } = asked.question;
  if (kind === 'order') return options.map((item) => optionsOf(asked).indexOf(item));
  return options.flatMap((option, place) => (rightOptions.includes(option) ? place : []));
}

export const inHand = ({ phase, asked, at }: Quiz): Asked | undefined =>
  phase === 'lineUp' || phase === 'over' ? undefined : asked[at];

export const shownOf = ({ asked }: Quiz): Asked[] => asked.filter(({ id }) => id !== null);

/** Those that have been shown and not revealed: one, or in a pub the round so far. */
export const unrevealedOf = (state: Quiz): Asked[] => shownOf(state).slice(state.revealed);

export const numberOf = (state: Quiz, asked: Asked): number => state.asked.indexOf(asked) + 1;

export function changeAsked(state: Quiz, asked: Asked, change: Partial<Asked>): Quiz {
  return { ...state, asked: state.asked.map((one) => (one === asked ? { ...one, ...change } : one)) };
}
