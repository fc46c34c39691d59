export type RiskCue =
  | 'begin'
  | 'turn'
  | 'lastRound'
  | 'place'
  | 'trade'
  | 'challenge'
  | 'roll'
  | 'hit'
  | 'repelled'
  | 'capture'
  | 'continent'
  | 'eliminated'
  | 'march'
  | 'timeUp'
  | 'win';

export type RiskMusic = 'council' | 'battle';

/** Seconds from a throw until the dice lie still. */
export const TUMBLE = 0.45;
