import { msg } from '../../../language/words';
import type { Random } from '../../../random';
import type { BotLevel } from '../../../engine/bot-levels';
import type { Sight } from '../../../engine/game';
import { HAND_LIMIT } from '../cards';
import type { Advice } from '../move';
import { rankedSets } from '../position';
import { unready } from '../setup/sealed';
import { currentOf, isSealed, moverOf, playerAt, type Risk, type StepName } from '../state';
import type { RiskSeatView, RiskView } from '../views';
import { boardOf, spotAt, type RiskSight } from './board';
import { easy } from './easy';
import { hard } from './hard';
import { pass, place, settle, trade } from './moves';
import { normal } from './normal';
import { topUp } from './quest';
import { capitalFor, chooseCapital, deployTogether } from './sealed';
import type { Strategy } from './strategy';

const STRATEGIES: Record<BotLevel, Strategy> = { easy, normal, hard };

/** Without `random`, the same sight always gives the same move. */
export function advise({ game, seat }: RiskSight, level: BotLevel, random: Random = () => 0): Advice {
  const { step } = game;
  const strategy = STRATEGIES[level];
  const board = boardOf(isSealed(step.name) ? { ...game, current: seat.place } : game, seat.objective?.task);
  switch (step.name) {
    case 'claim':
    case 'deploy': {
      const spot = strategy[step.name](board, random);
      if (!spot) throw new Error('There is nowhere to put an army.');
      return settle(board, spot);
    }
    case 'together':
      return deployTogether(strategy.deployTogether(board, currentOf(board.game).reserve, random));
    case 'capitals':
      return chooseCapital(capitalFor(board, random));
    case 'cards':
    case 'place': {
      const [set] = rankedSets(game, seat.hand);
      if (set && seat.hand.length > HAND_LIMIT)
        return trade(
          set,
          msg('With {cards, plural, one {# card} other {# cards}} a set has to go in, and it brings more armies.', {
            cards: seat.hand.length,
          }),
        );
      const { reserve } = currentOf(game);
      const { levy, wins } = topUp(board, reserve);
      if (wins) return place(board, levy);
      return strategy.reinforce(board, reserve, step.spoils ? undefined : set, random);
    }
    case 'attack':
      return strategy.attack(board, random) ?? strategy.fortify(board, random) ?? pass(board);
    case 'defend':
      return {
        action: 'risk.defend',
        params: { dice: 2 },
        why: msg('Two dice cost the attacker more for each army lost.'),
      };
    case 'occupy':
      return strategy.occupy(board, { from: spotAt(board, step.from), to: spotAt(board, step.to) }, random);
    case 'fortify':
      return strategy.fortify(board, random) ?? pass(board);
    case 'over':
      throw new Error('The game is over.');
  }
}

/** Setting up is many small moves, and the room needs longer to read dice than to see armies move in. */
const BEATS: Partial<Record<StepName, number>> = { claim: 0.4, deploy: 0.25, attack: 0.8, occupy: 1.2 };

function moversOf(state: Risk): number[] {
  if (state.step.name === 'over') return [];
  return isSealed(state.step.name) ? unready(state) : [moverOf(state)];
}

export const bots = {
  toMove: (state: Risk) => moversOf(state).map((place) => playerAt(state, place).id),
  decide: (sight: Sight<RiskView, RiskSeatView>, level: BotLevel, random: Random) => advise(sight, level, random),
  beats: ({ step }: Risk) => BEATS[step.name] ?? 1,
};
