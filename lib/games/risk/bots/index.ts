import { pick, type Random } from '../../../random';
import type { BotLevel } from '../../../room/bot-levels';
import type { Sight } from '../../../room/game';
import { TERRITORIES } from '../map';
import type { Advice } from '../move';
import { chanceOfTaking, percent } from '../odds';
import { enemiesOf, heldBy, rankedSets, targetsOf, unclaimed } from '../position';
import { currentOf, moverOf, playerAt, type Risk, type StepName } from '../state';
import type { RiskSeatView, RiskView } from '../views';

type RiskSight = Pick<Sight<RiskView, RiskSeatView>, 'game' | 'seat'>;

/** Without `random`, the same sight always gives the same move. */
export function advise({ game, seat }: RiskSight, level: BotLevel, random: Random = () => 0): Advice {
  const { land, step, current } = game;
  const front = heldBy(land, current).filter((at) => enemiesOf(land, at).length > 0);
  const base =
    (level === 'easy' ? pick(front, random) : front.toSorted((a, b) => land[b].armies - land[a].armies)[0]) ?? 'alaska';
  const [cards] = rankedSets(game, seat.hand);
  switch (step.name) {
    case 'claim':
      return { action: 'risk.claim', params: { territory: pick(unclaimed(land), random) ?? base }, why: 'It is free.' };
    case 'deploy':
      return { action: 'risk.deploy', params: { territory: base }, why: 'It is on the front.' };
    case 'cards':
    case 'place':
      if (cards && (!step.spoils || step.name === 'cards'))
        return { action: 'risk.trade', params: { cards }, why: 'A set brings armies.' };
      return {
        action: 'risk.place',
        params: { armies: { [base]: currentOf(game).reserve } },
        why: 'It is on the front.',
      };
    case 'defend':
      return { action: 'risk.defend', params: { dice: 2 }, why: 'Two dice do better than one.' };
    case 'occupy':
      return {
        action: 'risk.occupy',
        params: { armies: land[step.to].armies + land[step.from].armies - 1 },
        why: 'The front has moved.',
      };
    default: {
      const attacks = TERRITORIES.flatMap((from) => targetsOf(game, from).map((to) => ({ from, to })));
      const params = attacks.find(({ from, to }) => step.name === 'attack' && land[from].armies > land[to].armies + 1);
      if (!params) return { action: 'risk.pass', params: {}, why: 'No attack is worth its cost.' };
      return {
        action: 'risk.blitz',
        params,
        why: `It falls ${percent(chanceOfTaking(land[params.from].armies - 1, land[params.to].armies))} of the time.`,
      };
    }
  }
}

/** Setting up is many small moves, and the room needs longer to read dice than to see armies move in. */
const BEATS: Partial<Record<StepName, number>> = { claim: 0.4, deploy: 0.25, attack: 0.8, occupy: 1.2 };

export const bots = {
  toMove: (state: Risk) => (state.step.name === 'over' ? [] : [playerAt(state, moverOf(state)).id]),
  decide: (sight: Sight<RiskView, RiskSeatView>, level: BotLevel, random: Random) => advise(sight, level, random),
  beats: ({ step }: Risk) => BEATS[step.name] ?? 1,
};
