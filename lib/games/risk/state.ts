import type { Countdown } from '../../timing/countdown';
import type { Duration, Instant } from '../../timing/time';
import type { PersonId } from '../../engine/action';
import type { GameContext } from '../../engine/game';
import type { Card } from './cards';
import type { RiskCue } from './cues';
import type { Mission } from './goals/mission-cards';
import type { Territory } from './map';
import type { Settings } from './settings';
import type { Colour } from './sides';

/** A player's place in the list, or null for the neutral side and for land that nobody has claimed yet. */
export type Owner = number | null;

export type Land = Record<Territory, { owner: Owner; armies: number }>;

export type Placement = Partial<Record<Territory, number>>;

export interface Player {
  id: PersonId;
  colour: Colour;
  hand: Card[];
  /** Armies still to be placed. */
  reserve: number;
  /** Secret until the end. */
  mission: Mission | null;
  /** Secret until the first turn. */
  capital: Territory | null;
  /** Where their starting armies go. Secret until everyone has said. */
  placing: Placement | null;
  /** Who eliminated them. */
  fellTo: number | null;
}

export interface Route {
  from: Territory;
  to: Territory;
}

/** One roll with `dice`, or a blitz that leaves `stopAt` armies at the least. */
export type Order = Route & ({ dice: number } | { stopAt: number });

/** Everyone chooses at once, unseen: where their starting armies go, or their capital. */
export type SealedStep = 'together' | 'capitals';

export type Step =
  | { name: 'claim' }
  | { name: 'deploy' }
  | { name: 'together' }
  | { name: 'capitals' }
  /** `spoils` is set when the cards came from an elimination. */
  | { name: 'cards'; spoils: boolean }
  | { name: 'place'; spoils: boolean }
  | { name: 'attack' }
  | { name: 'defend'; order: Order }
  /** As many armies as dice have moved in already, so that the territory is never empty. */
  | ({ name: 'occupy' } & Route)
  | { name: 'fortify' }
  /** `goal` is how it was won, which is `rounds` at a finishing time too. */
  | { name: 'over'; goal: Settings['goal']; replay: Replay | null };

export type StepName = Step['name'];

export interface Replay {
  frame: number;
  /** While it plays, when it left that frame. */
  since: Instant | null;
}

/** The latest roll or blitz. */
export interface Battle extends Route {
  serial: number;
  defender: Owner;
  /** The last roll, each side's highest first. */
  attack: number[];
  defence: number[];
  rolls: number;
  /** The attacker's, then the defender's. */
  lost: [number, number];
  /** Of taking the territory, as it stood before. */
  chance: number;
  captured: boolean;
}

/** What a player did. Where they did it is in the news. */
export type Deed =
  | { kind: 'claimed' | 'deployed' | 'attacked' | 'took' | 'tookContinent' | 'eliminated' | 'timedOut' | 'cutShort' }
  | { kind: 'traded' | 'placed' | 'fortified'; armies: number }
  /** From an old file whose news someone had reworded. */
  | { kind: 'quoted'; text: string };

/** A move as the room is told of it. It holds no name, since people can be renamed. */
export interface News {
  serial: number;
  by: number;
  deed: Deed;
  /** The player who was eliminated. */
  whom: number | null;
  /** The territories that it touched. A march ends at the last. */
  at: Territory[];
}

export interface Risk {
  settings: Settings;
  /** Everything else names a player by their place in this list. */
  players: Player[];
  land: Land;
  /** Turned in since the deck was last made up. The deck is every card that is neither here nor in a hand, nor a capital's. */
  discards: Card[];
  setsTurnedIn: number;
  /** In the order that they fell. */
  eliminated: number[];
  /** From 1, and 0 during setup. */
  round: number;
  /** How many turns have begun. */
  turns: number;
  current: number;
  step: Step;
  captured: boolean;
  bonusTaken: boolean;
  clock: Countdown | null;
  /** When this turn began, and how long each player's latest ones took. */
  pace: { since: Instant | null; turns: Duration[][] };
  /** When the game should be over, and the last round once that has been called. */
  finish: { at: Instant; lastRound: number | null } | null;
  /** The attack that the player is looking at. */
  aim: Route | null;
  battle: Battle | null;
  /** Latest first. */
  news: News[];
  /** Goes up with each move, except those of a sealed step that leave others to choose. */
  serial: number;
}

/** The part that is public, and all that the rules of movement need. Views have it too. */
export type Position = Pick<Risk, 'settings' | 'land' | 'current' | 'step' | 'setsTurnedIn' | 'bonusTaken'>;

export interface RiskContext extends Omit<GameContext, 'cue'> {
  cue: (name: RiskCue) => void;
}

export function playerAt<P>({ players }: { players: readonly P[] }, place: number): P {
  const player = players[place];
  if (!player) throw new Error(`Nobody plays in place ${place}.`);
  return player;
}

export const currentOf = <P>(game: { players: readonly P[]; current: number }): P => playerAt(game, game.current);

/** Who has to decide now: the defender choosing dice, or else whoever has the turn. */
export const moverOf = ({ step, land, current }: Position): number =>
  (step.name === 'defend' ? land[step.order.to].owner : null) ?? current;

export const isSealed = (name: StepName): name is SealedStep => name === 'together' || name === 'capitals';

/** Whether a player has made the choice of a sealed step. */
export function isReady(state: Risk, place: number): boolean {
  const { placing, capital } = playerAt(state, place);
  return (state.step.name === 'capitals' ? capital : placing) !== null;
}

export const changePlayer = (state: Risk, place: number, change: Partial<Player>): Risk => ({
  ...state,
  players: state.players.map((player, at) => (at === place ? { ...player, ...change } : player)),
});

export const withArmies = (land: Land, at: Territory, more: number): Land => ({
  ...land,
  [at]: { owner: land[at].owner, armies: land[at].armies + more },
});

export const moveArmies = (land: Land, { from, to }: Route, armies: number): Land =>
  withArmies(withArmies(land, from, -armies), to, armies);

export const NEWS_KEPT = 5;

export function announce(state: Risk, deed: Deed, at: Territory[] = [], whom: number | null = null): Risk {
  const item = { serial: (state.news[0]?.serial ?? 0) + 1, by: state.current, deed, whom, at };
  return { ...state, news: [item, ...state.news].slice(0, NEWS_KEPT) };
}
