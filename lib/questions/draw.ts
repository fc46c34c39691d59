import { memo } from '../memo';
import { pick, type Random } from '../random';
import { cutToThree } from './options';
import { questionKey, type Library, type Question } from './question';
import { standsAlone } from './spoken';

export type QuestionKind = 'quickFire' | 'threeOption';

/** Alternate questions of a kind form two sets. */
const SETS = ['A', 'B'] as const;

export type QuestionSet = (typeof SETS)[number];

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

// Rooms share their cards, which keeps them in the processor's cache however many rooms are drawing.
const printed = memo<Card[]>();

const cardsOf = (question: Question) =>
  printed(question, [], () => SETS.map((set) => ({ question, key: questionKey(question), set })));

function deal(questions: Stock['questions']): Piles {
  const pile = (kind: QuestionKind) =>
    questions
      .filter((question) => kindOf(question) === kind)
      .flatMap((question, place) => cardsOf(question)[place % SETS.length] ?? []);
  return { quickFire: pile('quickFire'), threeOption: pile('threeOption') };
}

// Every press draws or counts, so each stock's piles are kept, and thinned in place by what has been asked since.
const dealt = new WeakMap<Stock['questions'], { asked: Stock['asked']; piles: Piles }>();

function thin(cards: Card[], keys: readonly string[]): void {
  const used = new Set(keys);
  const [only] = keys;
  let kept = 0;
  // A move draws one, and comparing with that is several times quicker than asking a set.
  for (const card of cards) if (keys.length === 1 ? card.key !== only : !used.has(card.key)) cards[kept++] = card;
  cards.length = kept;
}

/** They hold good only until the next call. */
function pilesOf({ questions, asked }: Stock): Piles {
  let known = dealt.get(questions);
  if (known?.asked === asked) return known.piles;
  if (!known?.asked.every((key, place) => key === asked[place]))
    dealt.set(questions, (known = { asked: [], piles: deal(questions) }));
  for (const cards of Object.values(known.piles)) thin(cards, asked.slice(known.asked.length));
  known.asked = asked;
  return known.piles;
}

export const unasked = (stock: Stock, kind: QuestionKind): Question[] =>
  pilesOf(stock)[kind].map(({ question }) => question);

export const countUnasked = (stock: Stock, kind: QuestionKind): number => pilesOf(stock)[kind].length;

/** Once all have been heard, the draw is among this share of them: those heard longest ago. */
const OLDEST = 1 / 3;

/** Enough that one draw in 650 falls back on the oldest of all. */
const TRIES = 16;

/** Draws until it meets one that is among the oldest. Sorting them would take longer than all the rest of a move. */
function anOldPlace(times: number[], random: Random): number {
  for (let tries = 0; tries < TRIES; tries++) {
    const place = Math.floor(random() * times.length);
    const own = times[place] ?? 0;
    const older = times.reduce((count, time, at) => count + Number(time < own || (time === own && at < place)), 0);
    if (older < times.length * OLDEST) return place;
  }
  return times.indexOf(Math.min(...times));
}

function choose(cards: Card[], { inOrder, lastAsked }: Stock, random: Random): Question | undefined {
  if (inOrder || cards.length === 0) return cards[0]?.question;
  const heard = ({ key }: Card) => lastAsked?.get(key) ?? 0;
  // Taking a first draw that is fresh is as fair as drawing among the fresh, and spares going through them all.
  const drawn = pick(cards, random);
  if (!drawn || heard(drawn) === 0) return drawn?.question;
  const times = cards.map(heard);
  if (times.includes(0))
    return pick(
      cards.filter((_, place) => times[place] === 0),
      random,
    )?.question;
  return cards[anOldPlace(times, random)]?.question;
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
