import { memo } from '../../memo';
import type { QuestionSupply } from '../../protocol';
import { categoriesOf, countsOf, listingOf, type Category, type Counts } from '../../questions/catalogue';
import { chosenPacks } from '../../questions/choice';
import { heardIn } from '../../questions/draw';
import { sayIn, type Room, type Site } from '../room';
import { choiceFor, deckOf, questionsLeft } from '../rounds/deck';
import { draftOf } from '../rounds/order';
import { shortageOf, unaskedOf } from '../rounds/shortage';

// The lobby is redrawn at every join.
const stocks = memo<{ counts: Counts; fresh: number; categories: Category[] }>();

export function questionsView(room: Room, site: Site): QuestionSupply {
  const { packs, problems, lastAsked } = site.library;
  if (room.play) return { problems: [], setup: null, ...countsOf(questionsLeft(deckOf(room), room.asked, site)) };
  const draft = draftOf(room, site);
  const choice = choiceFor(room, draft);
  const questions = unaskedOf(room, site, choice);
  const { counts, fresh, categories } = stocks(questions, [lastAsked.size], () => ({
    counts: countsOf(questions),
    fresh: questions.filter((question) => heardIn(lastAsked)(question) === 0).length,
    categories: categoriesOf(chosenPacks(packs, choice)),
  }));
  const chosen = { ...choice, packs: chosenPacks(packs, choice).map(({ id }) => id) };
  const setup = {
    choice: chosen,
    packs: packs.map(listingOf),
    categories,
    fresh,
    shortage: shortageOf(room, site, draft),
  };
  const say = sayIn(room, site);
  const shown = problems
    .slice(0, 100)
    .map(({ file, row, message }) => ({ file: say(file), row, message: say(message) }));
  return { ...counts, problems: shown, setup };
}
