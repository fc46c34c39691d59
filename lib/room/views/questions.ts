import { memo } from '../../memo';
import type { QuestionSupply } from '../../protocol';
import { categoriesOf, listingOf } from '../../questions/catalogue';
import { chosenPacks, chosenQuestions, USUAL_CHOICE, type QuestionChoice } from '../../questions/choice';
import { countUnasked, kindOf } from '../../questions/draw';
import { questionKey, type Question } from '../../questions/question';
import { standsAlone } from '../../questions/spoken';
import { listOf } from '../../words';
import type { Game } from '../../engine/game';
import type { Room, Site } from '../room';
import { nextGame, plannedSeats } from '../rounds/seating';

export const choiceFor = (room: Room, game: Game): QuestionChoice => room.questionChoices[game.id] ?? USUAL_CHOICE;

/** No game needs to borrow more, and testing each costs several patterns. */
const MOST_BORROWED = 500;

function takeStock({ asked }: Room, { library }: Site, choice: QuestionChoice) {
  const questions = chosenQuestions(library.packs, choice, asked);
  const withOptions = questions.filter((question) => kindOf(question) === 'threeOption');
  const isFresh = (question: Question) => !library.lastAsked.has(questionKey(question));
  return {
    quickFire: questions.length - withOptions.length,
    threeOption: withOptions.length,
    fresh: questions.filter(isFresh).length,
    standAlone: withOptions.slice(0, MOST_BORROWED).filter(standsAlone).length,
    categories: categoriesOf(chosenPacks(library.packs, choice)),
  };
}

// Every join redraws the lobby, and a library can be long. Stock is taken again only when what it rests on changes.
const stocks = memo<ReturnType<typeof takeStock>>();

const stockOf = (room: Room, site: Site, choice: QuestionChoice) =>
  stocks(room.asked, [choice, site.library.packs, site.library.lastAsked.size], () => takeStock(room, site, choice));

/** Says so if the next game would probably run out of questions. */
export function shortage(room: Room, site: Site): string | null {
  const game = nextGame(room, site);
  const needed = game.questionsNeeded?.(
    plannedSeats(room, game),
    game.options.parse(room.lobby.options[game.id] ?? {}),
  );
  if (!needed) return null;
  const { quickFire, threeOption, standAlone } = stockOf(room, site, choiceFor(room, game));
  const spare = Math.min(standAlone, Math.max(0, threeOption - needed.threeOption));
  const short = [
    quickFire + spare < needed.quickFire && `${quickFire + spare} quick-fire of about ${needed.quickFire}`,
    threeOption < needed.threeOption && `${threeOption} three-option of about ${needed.threeOption}`,
  ].filter((lack) => lack !== false);
  return short.length > 0 ? `Too few questions for this show: ${listOf(short)}.` : null;
}

export function questionsView(room: Room, site: Site): QuestionSupply {
  if (room.play) {
    return {
      quickFire: countUnasked(room, 'quickFire'),
      threeOption: countUnasked(room, 'threeOption'),
      problems: [],
      setup: null,
    };
  }
  const { packs, problems } = site.library;
  const choice = choiceFor(room, nextGame(room, site));
  const { quickFire, threeOption, fresh, categories } = stockOf(room, site, choice);
  const chosen = { ...choice, packs: chosenPacks(packs, choice).map(({ id }) => id) };
  const setup = { choice: chosen, packs: packs.map(listingOf), categories, fresh, shortage: shortage(room, site) };
  return { quickFire, threeOption, problems: problems.slice(0, 100), setup };
}
