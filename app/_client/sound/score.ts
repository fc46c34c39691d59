/** Schedules a sound into `out`, starting at `at` seconds on the context's clock. */
export type Effect = (out: AudioNode, at: number) => void;

/** Music that repeats until it is stopped. */
export interface Track {
  /** Seconds. */
  barLength: number;
  /** Schedules bar number `bar`, counted from 0. */
  playBar: (out: AudioNode, at: number, bar: number) => void;
}

/** A game's sounds: effects by cue name, music by the track name in its view. */
export interface Score<Cue extends string = string, Music extends string = string> {
  effects: Record<Cue, Effect>;
  music: Record<Music, Track>;
}
