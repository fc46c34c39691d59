import type { Duration, Instant } from '../../timing/time';
import { TERRITORIES } from './map';
import type { Land, Owner, Replay, Risk } from './state';

/** The board as a turn began, or as the game ended. Its lists are in the order of TERRITORIES. */
export interface Frame {
  round: number;
  current: number;
  owners: Owner[];
  armies: number[];
}

export interface RiskStory {
  frames: Frame[];
}

export const frameOf = ({ round, current, land }: Risk): Frame => ({
  round,
  current,
  owners: TERRITORIES.map((at) => land[at].owner),
  armies: TERRITORIES.map((at) => land[at].armies),
});

export const landOf = ({ owners, armies }: Frame): Land =>
  Object.fromEntries(TERRITORIES.map((at, place) => [at, { owner: owners[place], armies: armies[place] }])) as Land;

/** A frame for each turn and one for the end, even if the game came from a file with too few or too many. */
export function story(state: Risk, history: unknown[]): RiskStory {
  const last = frameOf(state);
  const turns = Array.from({ length: state.turns }, (_, turn) => (history[turn] as Frame | undefined) ?? last);
  return { frames: [...turns, last] };
}

/** A replay runs for about 40 seconds, unless that would make it crawl or blur. */
export const framePace = (turns: number): Duration => Math.min(900, Math.max(200, 40_000 / turns));

/** Screens work this out for themselves, so nothing is sent while a replay plays. The last frame is number `turns`. */
export function frameAt({ frame, since }: Replay, turns: number, now: Instant): number {
  return Math.min(turns, frame + (since === null ? 0 : Math.floor(Math.max(0, now - since) / framePace(turns))));
}
