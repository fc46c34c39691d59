import type { Words } from '@/lib/language/words';

/** Schedules a sound into `out`, starting at `at` seconds on the context's clock. */
export type Effect = (out: AudioNode, at: number) => void;

/** Music that repeats until it is stopped. */
export interface Track {
  /** Seconds. */
  barLength: number;
  /** Decibels, which bring it to the loudness that docs/staging.md gives. */
  trim?: number;
  /** Schedules bar number `bar`, counted from 0. */
  playBar: (out: AudioNode, at: number, bar: number) => void;
}

/** A game's sounds: effects by cue name, music by the track name in its view. */
export interface Score<Cue extends string = string, Music extends string = string> {
  effects: Record<Cue, Effect>;
  music: Record<Music, Track>;
  /** What the host's list of sounds calls each, in the order of that list. */
  names: { effects: Record<Cue, Words>; music: Record<Music, Words> };
  /** Seconds that a cue keeps quiet while dice tumble or a scene builds. A host's file waits as long. */
  waits?: Partial<Record<Cue, number>>;
}

/** A game's cues, less those that sound the same in every game. */
export type OwnCue<Cue> = Exclude<Cue, 'buzz' | 'clockStart' | 'clockStop'>;

export type SoundKind = 'effects' | 'music';

/** The name that a host's file is kept under. `owner` is a game's id, or `room`. */
export const soundKey = (owner: string, kind: SoundKind, name: string): string => `${owner}.${kind}.${name}`;
