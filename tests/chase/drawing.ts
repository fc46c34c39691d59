import { drawQuickFire, drawThreeOption } from '@/lib/games/chase/questions/piles';
import { questionKey } from '@/lib/questions/question';
import { drawQuestion, ownDeck, questionsLeft } from '@/lib/room/rounds/deck';
import { seeded } from '../support/seeded';
import { Show } from '../support/show';

const { site } = new Show([]);

/** Draws from a round that has these questions, as the Chase's rules do. */
export function drawing(questions, seed = 1) {
  const deck = { ...ownDeck(questions, false), serial: 1 };
  const random = seeded(seed);
  let asked = [];
  const context = {
    random,
    left: (fits) => questionsLeft(deck, asked, site, fits).length,
    draw(fits) {
      const question = drawQuestion(deck, asked, site, random, fits);
      if (question) asked = [...asked, questionKey(question)];
      return question;
    },
  };
  return { quickFire: (set?) => drawQuickFire(context, set), threeOption: () => drawThreeOption(context) };
}
