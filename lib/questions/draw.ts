import { pick, type Random } from '../random';
import { cutToThree } from './options';
import { questionKey, type Library, type Question } from './question';
import { standsAlone } from './spoken';

export type QuestionKind = 'quickFire' | 'threeOption';

/** Alternate questions of a kind form two sets. */
export type QuestionSet = 'A' | 'B';

/** Two options cannot fill a board of three, but are quick to read aloud. */
export const kindOf = ({ options = [] }: Question): QuestionKind => (options.length > 2 ? 'threeOption' : 'quickFire');

interface Stock {
  questions: readonly Question[];
  /** In this room, and so never again. */
  asked: readonly string[];
  inOrder?: boolean;
  lastAsked?: Library['lastAsked'];
}

interface Card {
  question: Question;
  key: string;
  set: QuestionSet;
}

type Piles = Record<QuestionKind, Card[]>;

function deal(questions: Stock['questions']): Piles {
  const pile = (kind: QuestionKind) =>
    questions
      .filter((question) => kindOf(question) === kind)
      .map((question, place): Card => ({ question, key: questionKey(question), set: place % 2 === 0 ? 'A' : 'B' }));
  return { quickFire: pile('quickFire'), threeOption: pile('threeOption') };
}

// Every press draws or counts, so each stock's piles are kept, and thinned by what has been asked since.
const dealt = new WeakMap<Stock['questions'], { asked: Stock['asked']; piles: Piles }>();

function pilesOf({ questions, asked }: Stock): Piles {
  const known = dealt.get(questions);
  if (known?.asked === asked) return known.piles;
  const from = known?.asked.every((key, place) => key === asked[place]) ? known : { asked: [], piles: deal(questions) };
  const used = new Set(asked.slice(from.asked.length));
  const left = (kind: QuestionKind) => from.piles[kind].filter(({ key }) => !used.has(key));
  const piles = { quickFire: left('quickFire'), threeOption: left('threeOption') };
  dealt.set(questions, { asked, piles });
  return piles;
}

export const unasked = (stock: Stock, kind: QuestionKind): Question[] =>
  pilesOf(stock)[kind].map(({ question }) => question);

export const countUnasked = (stock: Stock, kind: QuestionKind): number => pilesOf(stock)[kind].length;

/** Once all have been heard, the draw is among this share of them: those heard longest ago. */
const OLDEST = 1 / 3;

function choose(cards: Card[], { inOrder, lastAsked }: Stock, random: Random): Question | undefined {
  if (inOrder || cards.length === 0) return cards[0]?.question;
  const heard = ({ key }: Card) => lastAsked?.get(key) ?? 0;
  // Taking a first draw that is fresh is as fair as drawing among the fresh, and spares going through them all.
  const drawn = pick(cards, random);
  if (!drawn || heard(drawn) === 0) return drawn?.question;
  const fresh = cards.filter((card) => heard(card) === 0);
  if (fresh.length > 0) return pick(fresh, random)?.question;
  const oldest = cards.map((card) => ({ ...card, at: heard(card) })).sort((a, b) => a.at - b.at);
  return pick(oldest.slice(0, Math.ceil(cards.length * OLDEST)), random)?.question;
}

/**
 * A set that runs dry borrows from the other. Quick-fire then borrows questions with options, but leaves the `reserve`
 * that later rounds need. Null once nothing is left.
 */
export function drawQuestion(
  stock: Stock,
  random: Random,
  kind: QuestionKind,
  set?: QuestionSet,
  reserve = 0,
): Question | null {
  const from = (cards: Card[]) => choose(cards, stock, random);
  const { [kind]: pile, threeOption: rest } = pilesOf(stock);
  const own = (set && from(pile.filter((card) => card.set === set))) ?? from(pile);
  if (kind === 'threeOption') return own ? cutToThree(own, random) : null;
  if (own) return own;
  const borrowed = rest.length > reserve && from(rest.filter(({ question }) => standsAlone(question)));
  if (!borrowed) return null;
  const { options, ...alone } = borrowed;
  return alone;
}
