import { isSpent } from '../../timing/countdown';
import { inMajorUnits, share, type Money } from '../../money';
import type { PersonId } from '../../engine/action';
import { HOME, type Side } from './board';
import { capped } from './settings';
import type { Chase, ChaseIn, Contestant, Final, HeadToHead } from './state';

// Outcomes and totals are worked out, never stored, so that any correction puts them right too.

export const cashOf = ({ round, settings }: ChaseIn<'cashBuilder'>): Money =>
  capped(round.answers * settings.perAnswer, settings);

export const holderOf = (state: ChaseIn<'headToHead'>, side: Side): PersonId =>
  side === 'chaser' ? state.chaser : state.round.contestant;

export function outcomeOf({ steps }: HeadToHead): 'home' | 'caught' | null {
  if (steps.contestant >= HOME) return 'home';
  return steps.chaser >= steps.contestant ? 'caught' : null;
}

/** The contestants, with the Head to Head on the board counted in once it is decided. */
export function contestantsOf({ contestants, round }: Chase): Contestant[] {
  if (round.phase !== 'headToHead') return contestants;
  const outcome = outcomeOf(round);
  const result = outcome && { home: outcome === 'home', amount: round.amount };
  return contestants.map((contestant) => (contestant.id === round.contestant ? { ...contestant, result } : contestant));
}

export function potOf(state: Chase): Money {
  if ('pot' in state.round) return state.round.pot;
  return contestantsOf(state).reduce((pot, { result }) => (result?.home ? Math.max(0, pot + result.amount) : pot), 0);
}

export const nextUp = (state: Chase): PersonId | undefined => contestantsOf(state).find(({ result }) => !result)?.id;

export const sharersOf = (state: Chase, final: Final): PersonId[] =>
  final.lastChance ? state.contestants.map(({ id }) => id) : final.finalists;

export function isRoundOver({ round }: Chase): boolean {
  if (round.phase === 'headToHead') return outcomeOf(round) !== null;
  return (round.phase === 'cashBuilder' || round.phase === 'finalTeam') && isSpent(round.clock);
}

/** Nobody has a share unless the team has won. */
export function sharesOf(state: Chase): { id: PersonId; amount: Money }[] {
  const { round } = state;
  if (round.phase !== 'result' || round.winner !== 'team') return [];
  const sharers = sharersOf(state, round);
  const amounts = share(round.pot, sharers.length);
  return sharers.map((id, place) => ({ id, amount: amounts[place] ?? 0 }));
}

/** Whoever shares the pot wins. If the Chaser wins, those who reached the final come before those who were caught. */
export function result(state: Chase) {
  const { round, chaser, contestants, settings } = state;
  const shares = new Map(sharesOf(state).map(({ id, amount }) => [id, amount]));
  const ahead =
    round.phase === 'result' && round.winner === 'chaser' ? [[chaser], round.finalists] : [[...shares.keys()]];
  const finishers = [...contestants.map(({ id }) => id), chaser].map((who) => {
    const money = shares.get(who) ?? 0;
    const tier = [...ahead, [who]].findIndex((group) => group.includes(who));
    return { who, tier, money, score: inMajorUnits(money, settings.currency) };
  });
  return { finishers, prize: { pot: potOf(state), currency: settings.currency } };
}
