import type { PersonId } from '../../engine/action';

export type TeamId = string;

/** The id of whoever scores as one: a person, or a team. */
export type EntrantId = string;

export const MAX_TEAMS = 40;

export interface Team {
  id: TeamId;
  /** It is "Team 3" until it has a name. */
  number: number;
  name: string | null;
  /** Teams are never deleted, because a record or an undo step may still name them. */
  removed: boolean;
  /** The round that it doubles. */
  joker?: string | null;
}

/** People pick a team on their phones, are dealt out as they arrive, or wait for the host to place them. */
export const JOININGS = ['chosen', 'dealt', 'placed'] as const;

export interface TeamRules {
  /**
   * The host has asked for teams, so seats and standings go by them. Teams that only one game's options made leave the
   * rest of the evening to people.
   */
  declared: boolean;
  joining: (typeof JOININGS)[number];
}

/** Some teams and some people, each by place. A game with sides holds these fields in its state. */
export interface Lineup {
  players: PersonId[];
  /** Each team's name, or null for "Team" and its place from 1. Empty when everyone plays alone. */
  teams: (string | null)[];
  /** Each player's team, or null. */
  teamOf: (number | null)[];
}

/** One thing that a host's move did to a team, or to someone's place in one. */
export interface TeamEdit {
  id: EntrantId;
  field: 'name' | 'removed' | 'team';
  from: string | boolean | null;
  to: string | boolean | null;
}
