import type { Cast } from '../../../engine/game';
import { sideId, sideName } from '../../../engine/sides';
import { isClip, answerOf, kindOf } from '../../../questions/question';
import { hasTeams } from '../../../room/teams/lineup';
import { answersTo, expectedOf } from '../answers';
import { inHand, numberOf, optionsOf, rightPlaces, unrevealedOf } from '../asked';
import { standingsAfter, standingsOf, winnersOf, worthOf } from '../scoring';
import { secondsToAnswer } from '../settings';
import type { Asked, Quiz, QuizMusic } from '../state';
import { tallyOf } from './tally';

// What the whole room may know. Every phone gets the public view whenever it changes, so no answer moves anything in it.

const LEADERS_SHOWN = 10;

/** Without `worded`, its options are only so many blanks, for a phone to letter. */
function cardOf(state: Quiz, asked: Asked, worded: boolean) {
  const { text, category = null, media = null } = asked.question;
  return {
    id: asked.id ?? '',
    number: numberOf(state, asked),
    kind: kindOf(asked.question),
    /** That its answers are read in. */
    language: asked.language,
    category,
    text: worded ? text : null,
    options: optionsOf(asked).map((option) => (worded ? option : '')),
    picture: worded && media?.kind === 'picture' ? media : null,
    worth: worthOf(state, asked),
    /** Of a number: how close a guess has to be. Null is the nearest. */
    margin: asked.question.margin ?? null,
    voided: asked.voided,
  };
}

export type Card = ReturnType<typeof cardOf>;

/** Not while a pub's answers are being marked, nor behind the standings. */
const onStage = (state: Quiz) => (state.phase === 'marking' || state.phase === 'standings' ? undefined : inHand(state));

function musicOf(state: Quiz): QuizMusic | null {
  const { phase } = state;
  if (phase === 'lineUp' || phase === 'marking' || phase === 'standings') return phase;
  return phase === 'open' && !isClip(inHand(state)?.question.media) ? 'thinking' : null;
}

export function publicView(state: Quiz) {
  const { phase, settings } = state;
  const { pace, points, penalty, speed, partial, onPhones } = settings;
  const asked = onStage(state);
  const open = phase === 'open' ? unrevealedOf(state).map((one) => cardOf(state, one, onPhones)) : [];
  return {
    music: musicOf(state),
    media: asked?.question.media ?? null,
    earlierMedia: open.flatMap(({ picture }) => picture ?? []),
    scene: phase,
    count: state.asked.length,
    revealed: state.revealed,
    rules: { pace, points, penalty, speed, partial, seconds: secondsToAnswer(settings) },
    inTeams: hasTeams(state),
    /** The time to answer while answers are open, and otherwise the countdown to the next step. */
    clock: state.clock,
    card: asked ? cardOf(state, asked, onPhones) : null,
    /** Those that can be answered now. */
    open,
    solution:
      asked && phase === 'revealed'
        ? {
            answer: answerOf(asked.question),
            /** The right options. Of an order, all of them, in the right order. */
            places: rightPlaces(asked),
            explanation: asked.question.explanation ?? null,
          }
        : null,
  };
}

/** Each with where it stood when the standings were last shown, so that it can be seen to move. */
function leadersOf(state: Quiz, cast: Cast) {
  const since = state.rankedAfter[state.phase === 'standings' ? 0 : 1];
  const before = new Map(standingsAfter(state, since, cast).map((one, row) => [one.side, { ...one, row }]));
  return [...standingsOf(state, cast).values()].slice(0, LEADERS_SHOWN).map((one) => {
    const { score = 0, place = 1, row = 0 } = before.get(one.side) ?? {};
    return {
      ...one,
      face: sideId(state, one.side, cast),
      name: sideName(state, one.side, cast),
      before: { score, place, row },
    };
  });
}

export function displayView(state: Quiz, cast: Cast) {
  const { phase } = state;
  const asked = onStage(state);
  const ranking = phase === 'standings' || phase === 'over';
  return {
    card: asked ? cardOf(state, asked, true) : null,
    entrants: expectedOf(state, cast).length,
    answered: asked ? answersTo(state, asked, cast).length : 0,
    tally: asked && phase === 'revealed' ? tallyOf(state, asked, cast) : null,
    standings: ranking
      ? { leaders: leadersOf(state, cast), of: standingsOf(state, cast).size, winners: winnersOf(state, cast).length }
      : null,
  };
}

export type QuizView = ReturnType<typeof publicView>;
export type QuizDisplayView = QuizView & ReturnType<typeof displayView>;
