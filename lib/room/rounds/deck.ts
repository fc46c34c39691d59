import type { Game, Seating } from '../../engine/game';
import { memo } from '../../memo';
import { chosenQuestions, USUAL_CHOICE, type QuestionChoice } from '../../questions/choice';
import { drawFrom, heardIn, sampleOf, type Fits } from '../../questions/draw';
import { questionKey, type Question } from '../../questions/question';
import type { Random } from '../../random';
import type { Room, Site } from '../room';
import type { Deck, Round } from './state';

/** Of each pile, beyond what the game expects to ask: for swaps and tie-breaks. */
const SPARES = 10;

/** How many more the library offers a deck that runs dry. Few enough to search between two presses. */
const MOST_FURTHER = 2000;

export const choiceFor = ({ lobby }: Room, round: Round): QuestionChoice => round.questions ?? lobby.questions;

/** What the round needs, and no more: the first in file order, and otherwise a sample that prefers fresh ones. */
export function deckFor(
  room: Room,
  { library }: Site,
  { game, round, seats, options }: { game: Game; round: Round; seats: Seating; options: unknown },
  random: Random,
): Omit<Deck, 'serial'> | null {
  if (!game.questions) return null;
  const choice = choiceFor(room, round);
  const all = chosenQuestions(library.packs, choice, room.asked);
  const taken = game.questions.needs(seats, options).flatMap(({ fits, count }) => {
    const pile = fits ? all.filter(fits) : all;
    const wanted = count > 0 ? count + SPARES : 0;
    return choice.order === 'file' ? pile.slice(0, wanted) : sampleOf(pile, wanted, library.lastAsked, random);
  });
  return { choice, questions: taken };
}

/** Questions that came from no pack of this library, which therefore has no more for them. */
export const ownDeck = (questions: Question[], inOrder: boolean): Omit<Deck, 'serial'> => ({
  choice: { ...USUAL_CHOICE, packs: [], order: inOrder ? 'file' : 'shuffled' },
  questions,
});

/** Adds a deck, and drops those that no undo can reach any more. */
export function withDeck(room: Room, deck: Deck): Room {
  const reachable = new Set([room, ...room.past].map(({ play }) => play?.deck));
  return { ...room, decks: [...room.decks.filter(({ serial }) => reachable.has(serial)), deck] };
}

export const deckOf = ({ play, decks }: Room): Deck | undefined =>
  decks.findLast(({ serial }) => serial === play?.deck);

const extensions = memo<Question[]>();

/** The deck, and then what the library has beyond it. */
function extended(deck: Deck, asked: readonly string[], { library }: Site): Question[] {
  return extensions(deck, [library.packs], () => {
    const further = chosenQuestions(library.packs, deck.choice, [...asked, ...deck.questions.map(questionKey)]);
    const heard = heardIn(library.lastAsked);
    if (deck.choice.order !== 'file' && further.length > MOST_FURTHER) further.sort((a, b) => heard(a) - heard(b));
    return [...deck.questions, ...further.slice(0, MOST_FURTHER)];
  });
}

// The console counts what is left after each draw, so each list goes on from where it had got to.
const remainders = new WeakMap<Question[], { asked: readonly string[]; left: readonly Question[] }>();

function remainderOf(questions: Question[], asked: readonly string[]): readonly Question[] {
  const known = remainders.get(questions);
  if (known?.asked === asked) return known.left;
  const from = known?.asked.every((key, place) => key === asked[place]) ? known : { asked: [], left: questions };
  const used = new Set(asked.slice(from.asked.length));
  const left = from.left.filter((question) => !used.has(questionKey(question)));
  remainders.set(questions, { asked, left });
  return left;
}

function unaskedAmong(questions: Question[], asked: readonly string[], fits?: Fits): readonly Question[] {
  const left = remainderOf(questions, asked);
  return fits ? left.filter((question) => fits(question, questions)) : left;
}

/** Every question that the round could still ask. */
export const questionsLeft = (deck: Deck | undefined, asked: readonly string[], site: Site, fits?: Fits) =>
  deck ? unaskedAmong(extended(deck, asked, site), asked, fits) : [];

export function drawQuestion(deck: Deck, asked: readonly string[], site: Site, random: Random, fits?: Fits) {
  const own = unaskedAmong(deck.questions, asked, fits);
  const pile = own.length > 0 ? own : questionsLeft(deck, asked, site, fits);
  return (deck.choice.order === 'file' ? pile[0] : drawFrom(pile, site.library.lastAsked, random)) ?? null;
}
