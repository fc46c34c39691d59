import { openRace } from '../../timing/race';
import { countdown } from '../../timing/countdown';
import { seconds } from '../../timing/time';
import type { Money } from '../../money';
import type { QuestionSet } from './questions/piles';
import type { PersonId } from '../../engine/action';
import { unmarkRound } from './audience';
import { OFFERS, type Offer } from './board';
import type { ChaseContext } from './context';
import { decide } from './final';
import { firstQuestions, otherSet, reserveFor } from './quick-fire';
import { capped, type Jump, type Settings } from './settings';
import { cashOf, contestantsOf, potOf } from './standing';
import { isIn, moveOn, type Chase, type ChaseIn, type Final } from './state';
import { chooseOffers } from './strengths';

// How each round begins.

type Show = Omit<Chase, 'round'>;

function toPlay(show: Show, contestant: PersonId): Show {
  return {
    ...show,
    contestants: show.contestants.map((one) => (one.id === contestant ? { ...one, result: null } : one)),
  };
}

export function beginCashBuilder(show: Show, contestant: PersonId, context: ChaseContext): Chase {
  const clock = countdown(seconds(show.settings.cashBuilderSeconds));
  const playing = toPlay(show, contestant);
  return moveOn(playing, {
    phase: 'cashBuilder',
    contestant,
    clock,
    answers: 0,
    questions: firstQuestions(context, undefined, reserveFor(playing)),
  });
}

export function proposeOffers(cash: Money, settings: Settings): Record<Offer, Money> {
  const { perAnswer } = settings;
  const middle = capped(cash, settings);
  return {
    high: capped(Math.max(middle * 4, middle + perAnswer * 8), settings),
    middle,
    low: middle > 0 ? Math.floor(middle / 3 / perAnswer) * perAnswer : capped(-perAnswer, settings),
  };
}

/** Holds the offers to the limit, and proposes a new one for any that is out of order. */
export function fitOffers(offers: Record<Offer, Money>, settings: Settings): Record<Offer, Money> {
  const proposed = proposeOffers(offers.middle, settings);
  const { middle } = proposed;
  const [high, low] = [capped(offers.high, settings), capped(offers.low, settings)];
  return { high: high > middle ? high : proposed.high, middle, low: low < middle ? low : proposed.low };
}

/** A new limit applies at once to what is on offer or being played for. */
export function refitAmounts(state: Chase): Chase {
  const { round, settings } = state;
  if (!('offers' in round)) return state;
  const offers = fitOffers(round.offers, settings);
  if (round.phase === 'headToHead')
    return { ...state, round: { ...round, offers, amount: capped(round.amount, settings) } };
  return OFFERS.every((offer) => offers[offer] === round.offers[offer]) ? state : moveOn(state, { ...round, offers });
}

export function beginOffers(show: Show, contestant: PersonId, offers: Record<Offer, Money>): Chase {
  return moveOn(toPlay(show, contestant), { phase: 'offers', contestant, offers, shown: false });
}

/** Begins the offers for this much cash, with a computer Chaser's own or else the console's proposal. */
export function openOffers(show: Show, contestant: PersonId, cash: Money, { cast, random }: ChaseContext): Chase {
  const { settings } = show;
  const proposed = beginOffers(show, contestant, proposeOffers(cash, settings));
  const level = cast.bot(show.chaser);
  if (!level) return proposed;
  const offers = chooseOffers(level, { cash: capped(cash, settings), pot: potOf(proposed) }, settings, random);
  return beginOffers(show, contestant, fitOffers(offers, settings));
}

export function beginFinal(state: Chase, given: Pick<Jump, 'amount' | 'headStart'> = {}): ChaseIn<'finalSetup'> {
  const contestants = contestantsOf(state);
  const through = contestants.filter(({ result }) => result?.home !== false).map(({ id }) => id);
  const lastChance = through.length === 0;
  const finalists = lastChance && contestants.length === 1 ? contestants.map(({ id }) => id) : through;
  const pot = given.amount ?? (lastChance ? state.settings.perAnswer * contestants.length : potOf(state));
  const headStart = given.headStart ?? Math.max(1, through.length);
  return moveOn(
    { ...state, contestants },
    { phase: 'finalSetup', finalists, lastChance, pot, headStart, teamSteps: headStart, chaserSteps: 0 },
  );
}

const finalOf = ({ finalists, lastChance, pot, headStart, teamSteps, chaserSteps }: Final): Final => ({
  finalists,
  lastChance,
  pot,
  headStart,
  teamSteps,
  chaserSteps,
});

export function beginTeamRound(show: Show, final: Final, teamSet: QuestionSet, context: ChaseContext): Chase {
  const clock = countdown(seconds(show.settings.finalSeconds));
  const questions = firstQuestions(context, teamSet);
  return moveOn(show, { ...finalOf(final), phase: 'finalTeam', teamSet, clock, questions, race: openRace });
}

export function beginChaserRound(show: Show, final: Final, teamSet: QuestionSet, context: ChaseContext): Chase {
  const clock = countdown(seconds(show.settings.finalSeconds));
  const questions = firstQuestions(context, otherSet(teamSet));
  const untouched = { offered: false, answered: null, gained: 0, skipped: false };
  return decide(
    moveOn(show, { ...finalOf(final), phase: 'finalChaser', teamSet, clock, questions, ...untouched }),
    context,
  );
}

/** What the contestant who is playing has built. */
function cashBuilt(state: Chase): Money {
  if (isIn(state, 'cashBuilder')) return cashOf(state);
  return 'offers' in state.round ? state.round.offers.middle : 0;
}

/** Goes straight to a round. Whoever has not been caught is in a Final Chase reached this way. */
export function jump(state: Chase, to: Jump, context: ChaseContext): Chase {
  const contestants = contestantsOf(state);
  const seated = contestants[(to.seat ?? 0) - 1] ?? contestants.find(({ result }) => !result) ?? contestants[0];
  if (!seated) throw new Error('The Chase has no contestants.');
  const playing = 'contestant' in state.round && state.round.contestant === seated.id;
  const show = { ...(playing ? unmarkRound(state) : state), contestants };
  if (to.round === 'cashBuilder') return beginCashBuilder(show, seated.id, context);
  if (to.round === 'headToHead')
    return openOffers(show, seated.id, to.amount ?? (playing ? cashBuilt(state) : 0), context);
  const setup = beginFinal(state, to);
  if (to.round === 'finalChase') return setup;
  const finalists = setup.round.lastChance ? [seated.id] : setup.round.finalists;
  return beginChaserRound(setup, { ...setup.round, finalists }, 'A', context);
}
