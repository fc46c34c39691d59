export type PigCue = 'roll' | 'safe' | 'bust' | 'wipe' | 'hold' | 'sat' | 'timeUp' | 'begin' | 'win';

export type PigMusic = 'easy' | 'tense';

/** Seconds from a throw until the dice lie still. The display and the sounds both keep the result back this long. */
export const TUMBLE = 0.6;
