import { msg, type Words } from '../../language/words';
import { HAND_LIMIT } from './cards';
import { TERRITORIES } from './map';
import { targetsOf } from './position';
import type { Position, StepName } from './state';

/** The steps that a player moves between, in the order of a turn. */
export const TURN_STEPS = ['cards', 'place', 'attack', 'fortify'] as const;

export type TurnStep = (typeof TURN_STEPS)[number];

export const STEP_LABELS: Record<TurnStep, Words> = {
  cards: msg('Turn in Cards'),
  place: msg('Place Reinforcements'),
  attack: msg('verb|Attack'),
  fortify: msg('verb|Fortify'),
};

/** The one that a step is shown under. Null before the first turn and after the last. */
export function turnStepOf(name: StepName): TurnStep | null {
  return name === 'defend' || name === 'occupy' ? 'attack' : (TURN_STEPS.find((step) => step === name) ?? null);
}

export const canAttack = (game: Position): boolean => TERRITORIES.some((from) => targetsOf(game, from).length > 0);

/** Why the player whose turn it is cannot go to a step. It goes by how many cards they hold, which is no secret. */
export function whyNotStep(
  game: Position,
  { cards, reserve }: { cards: number; reserve: number },
  wanted: TurnStep,
): Words | null {
  const { step } = game;
  if (step.name === 'over') return msg('The game is over.');
  if (step.name === 'capitals') return msg('Turns begin once everyone has a capital.');
  if (step.name === 'claim' || step.name === 'deploy' || step.name === 'together')
    return msg('Turns begin once the starting armies are placed.');
  if (step.name === 'defend') return msg('The defender is choosing their dice.');
  if (step.name === 'occupy') return msg('First choose how many armies move in.');
  if (step.name === 'attack' || step.name === 'fortify') {
    if (wanted === 'cards') return msg('Cards are turned in at the start of a turn.');
    if (wanted === 'place') return msg('All the reinforcements are placed.');
    return wanted === 'attack' && !canAttack(game) ? msg('No territory with two armies borders an enemy.') : null;
  }
  if (cards > HAND_LIMIT)
    return wanted === 'cards'
      ? null
      : msg('With {cards, plural, one {# card} other {# cards}}, a set has to be turned in first.', { cards });
  if (wanted === 'place') return null;
  if (wanted !== 'cards')
    return msg('First place the reinforcements: {reserve, plural, one {# to go} other {# to go}}.', { reserve });
  if (step.spoils) return msg('After an elimination, sets are turned in only until four cards or fewer remain.');
  return cards < 3
    ? msg('A set is three cards, and the hand has {cards, plural, one {# card} other {# cards}}.', { cards })
    : null;
}
