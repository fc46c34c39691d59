import { msg } from '@/lib/language/words';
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
      cashBuilder: msg('Cash Builder'),
      offers: msg('The offers'),
      headToHead: msg('Head to Head'),
      finalTeam: msg('The team’s final round'),
      finalChaser: msg('The Chaser’s final round'),
    },
    effects: {
      chaserReveal: msg('Chaser reveal fanfare'),
      chaseBegins: msg('Chase begins fanfare'),
      roundIntro: msg('A round begins'),
      timeUp: msg('Time is up'),
      cash: msg('Cash is added'),
      cashRemoved: msg('Cash or a step is taken away'),
      pass: msg('Wrong or pass'),
      offers: msg('The offers are shown'),
      offerTaken: msg('An offer or a set is taken'),
      question: msg('A question is shown'),
      answers: msg('Its answers are shown'),
      contestantLocked: msg('The contestant locks in'),
      chaserLocked: msg('The Chaser locks in'),
      forfeit: msg('Too late to lock in'),
      contestantAnswer: msg('The contestant’s answer is shown'),
      contestantRight: msg('The contestant is right'),
      contestantWrong: msg('The contestant is wrong'),
      chaserRight: msg('The Chaser is right'),
      chaserWrong: msg('The Chaser is wrong'),
      home: msg('chase|Home'),
      caught: msg('chase|Caught'),
      teamStep: msg('A step for the team'),
      chaserStep: msg('A step for the Chaser'),
      chaserMiss: msg('The Chaser misses'),
      pushback: msg('Pushback'),
      teamWins: msg('The team wins'),
      chaserWins: msg('The Chaser wins'),
    },
  },
};
