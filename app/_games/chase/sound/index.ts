import type { OwnCue, Score } from '@/app/_client/sound/score';
import type { ChaseCue, ChaseMusic } from '@/lib/games/chase/cues';
import { effects } from './effects';
import { fanfares, SCENE_LANDS } from './fanfares';
import { music } from './music';

/** The team's sounds are high, rising and in D major. The Chaser's are low, falling and in D minor, with a tritone. */
export const chaseScore: Score<OwnCue<ChaseCue>, ChaseMusic> = {
  effects: { ...effects, ...fanfares },
  music,
  waits: { home: SCENE_LANDS, caught: SCENE_LANDS },
  names: {
    music: {
      cashBuilder: 'Cash Builder',
      offers: 'The offers',
      headToHead: 'Head to Head',
      finalTeam: 'The team’s final round',
      finalChaser: 'The Chaser’s final round',
    },
    effects: {
      chaserReveal: 'Chaser reveal fanfare',
      chaseBegins: 'Chase begins fanfare',
      roundIntro: 'A round begins',
      timeUp: 'Time is up',
      cash: 'Cash is added',
      cashRemoved: 'Cash or a step is taken away',
      pass: 'Wrong or pass',
      offers: 'The offers are shown',
      offerTaken: 'An offer or a set is taken',
      question: 'A question is shown',
      answers: 'Its answers are shown',
      contestantLocked: 'The contestant locks in',
      chaserLocked: 'The Chaser locks in',
      forfeit: 'Too late to lock in',
      contestantAnswer: 'The contestant’s answer is shown',
      contestantRight: 'The contestant is right',
      contestantWrong: 'The contestant is wrong',
      chaserRight: 'The Chaser is right',
      chaserWrong: 'The Chaser is wrong',
      home: 'Home',
      caught: 'Caught',
      teamStep: 'A step for the team',
      chaserStep: 'A step for the Chaser',
      chaserMiss: 'The Chaser misses',
      pushback: 'Pushback',
      teamWins: 'The team wins',
      chaserWins: 'The Chaser wins',
    },
  },
};
