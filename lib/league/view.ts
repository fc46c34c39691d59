import type { Score } from '../protocol';
import type { Theme } from '../room/stage/state';
import type { Appearance, League } from './league';
import type { Night } from './night';

// What the league routes answer with.

/** `rounds` has the points of each night. */
export interface LeagueRow extends Score {
  /** The places in `rounds` of the nights that are not among their best. */
  dropped: number[];
  /** More than one once the host has merged some. */
  spellings: { id: Appearance; name: string }[];
  forgotten: boolean;
}

export interface MissingNight {
  code: string;
  why: 'deleted' | 'unreadable';
}

export interface LeagueView extends Pick<League, 'name' | 'best'> {
  id: string;
  /** Those that count, oldest first. */
  nights: Omit<Night, 'scores'>[];
  missing: MissingNight[];
  rows: LeagueRow[];
  /** The host's default. */
  theme: Theme;
}

export interface LeagueList {
  leagues: { id: string; name: string; nights: number }[];
  /** Damaged, or from a newer Showcaller. They can still be deleted. */
  unreadable: { id: string; name: string | null; message: string }[];
}
