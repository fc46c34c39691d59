import type { Cast } from '../../../engine/game';
import { goalOf } from '../goals';
import { TERRITORIES, type Territory } from '../map';
import { changePlayer, isReady, playerAt, withArmies, type Placement, type Risk, type RiskContext } from '../state';
import { beginTurn } from '../turn';

// The steps in which everyone chooses at once, unseen. A choice can be changed until the last one is in.

export const unready = (state: Risk): number[] =>
  state.players.flatMap((_, place) => (isReady(state, place) ? [] : place));

/** Whom the operator chooses for next: those who cannot do it themselves come first, and bots last. */
export function nextUnready(state: Risk, cast: Cast): number {
  const ability = (place: number) => {
    const { id } = playerAt(state, place);
    return cast.bot(id) ? 2 : Number(cast.hasPhone(id));
  };
  return unready(state).sort((a, b) => ability(a) - ability(b))[0] ?? 0;
}

export function afterPlacing(state: Risk, context: RiskContext): Risk {
  const { opening } = goalOf(state);
  return opening ? { ...state, current: 0, step: { name: opening } } : beginTurn(state, 0, context);
}

export function sealPlacing(before: Risk, place: number, placing: Placement, context: RiskContext): Risk {
  const state = changePlayer(before, place, { placing });
  context.cue('place');
  if (unready(state).length > 0) return state;
  const added = (at: Territory) => state.players.reduce((sum, player) => sum + (player.placing?.[at] ?? 0), 0);
  const land = TERRITORIES.reduce((sofar, at) => withArmies(sofar, at, added(at)), state.land);
  const players = state.players.map((player) => ({ ...player, reserve: 0, placing: null }));
  context.cue('march');
  return afterPlacing({ ...state, land, players }, context);
}

export function sealCapital(before: Risk, place: number, capital: Territory, context: RiskContext): Risk {
  const state = changePlayer(before, place, { capital });
  context.cue('place');
  if (unready(state).length > 0) return state;
  context.cue('march');
  return beginTurn(state, 0, context);
}
