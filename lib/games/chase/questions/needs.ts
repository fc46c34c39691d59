import { msg, type Words } from '../../../language/words';
import type { Seating } from '../../../engine/game';
import { memo } from '../../../memo';
import { isMultipleChoice, type Question } from '../../../questions/question';
import { settingsFrom, type Options } from '../settings';
import { isQuickFire } from './piles';
import { standsAlone } from './stands-alone';

/** A brisk reader's pace, and a long Head to Head. */
const SECONDS_A_QUESTION = 4;
export const QUESTIONS_A_CHASE = 8;

/** No game needs to borrow more, and testing each costs several patterns. */
const MOST_BORROWED = 500;

function needed({ contestant = [] }: Seating, options: Options) {
  const { cashBuilderSeconds, finalSeconds } = settingsFrom(options);
  const playing = Math.max(1, contestant.length);
  const quickFire = Math.ceil((playing * cashBuilderSeconds + 2 * finalSeconds) / SECONDS_A_QUESTION);
  return { quickFire, threeOption: playing * QUESTIONS_A_CHASE };
}

export function needs(seats: Seating, options: Options) {
  const { quickFire, threeOption } = needed(seats, options);
  return [
    { fits: isQuickFire, count: quickFire },
    { fits: isMultipleChoice, count: threeOption },
  ];
}

// The lobby asks at every join.
const stocks = memo<{ short: number; threeOption: number; standAlone: number }>();

export function lacks(questions: readonly Question[], seats: Seating, options: Options): Words[] {
  const { short, threeOption, standAlone } = stocks(questions, [], () => {
    const pile = questions.filter(isMultipleChoice);
    return {
      short: questions.filter(isQuickFire).length,
      threeOption: pile.length,
      standAlone: pile.slice(0, MOST_BORROWED).filter(standsAlone).length,
    };
  });
  const wanted = needed(seats, options);
  const quickFire = short + Math.min(standAlone, Math.max(0, threeOption - wanted.threeOption));
  return [
    quickFire < wanted.quickFire &&
      msg('questions|{count, plural, one {# quick-fire} other {# quick-fire}} of about {wanted}', {
        count: quickFire,
        wanted: wanted.quickFire,
      }),
    threeOption < wanted.threeOption &&
      msg('questions|{count, plural, one {# three-option} other {# three-option}} of about {wanted}', {
        count: threeOption,
        wanted: wanted.threeOption,
      }),
  ].filter((lack) => lack !== false);
}
