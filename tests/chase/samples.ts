import { act, Show, type Move } from '../support/show';
import { board, buzz, chaserRound, finalSetup, getCaught, lock, locking, offers, put, RIGHT, runOut } from './rounds';
import { againstComputer, SPACE, start, take, teamRound, vote } from './rounds';

const locked = () => locking().play('4', '6');

/** For each action, a show and a command that it accepts. */
export const chaseSamples: [() => Show, Move][] = [
  [start, act('chase.addCash')],
  [start, act('chase.pass')],
  [
    () =>
      new Show([{ text: 'Who?', answer: 'Bach', media: { kind: 'sound', id: 'x' } }])
        .join('Ann', 'Zed')
        .play('n', SPACE),
    act('chase.replayClip'),
  ],
  [() => start().play(RIGHT), act('chase.removeCash')],
  [offers, act('chase.showOffers')],
  [() => offers().play('Enter'), take('Ann', 'low')],
  [offers, act('chase.setOffer', { offer: 'high', amount: 5000 })],
  [board, act('chase.setAmount', { amount: 5000 })],
  [locking, lock('Ann', 'A')],
  [locking, act('chase.lockInFor', { side: 'chaser' })],
  [() => start({ startAt: { round: 'headToHead', seat: 2 } }).play('2', 'Enter', 'Enter'), vote('Ann', 'A')],
  [() => againstComputer('easy', { startAt: { round: 'headToHead' } }), act('chase.computerMoves')],
  [board, act('chase.showNext')],
  [locked, act('chase.revealContestant', { letter: 'A' })],
  [() => locked().play('1'), act('chase.revealCorrect')],
  [() => locked().play('1', '5'), act('chase.revealChaser', { letter: 'A' })],
  [() => board(new Show([])), act('chase.nameCorrect', { letter: 'A' })],
  [board, act('chase.dropQuestion')],
  [board, put('chaser', 0)],
  [() => start({ startAt: { round: 'headToHead' } }, 1).play(...getCaught, 'n'), act('chase.nominate', { place: 1 })],
  [finalSetup, act('chase.pickSet', { set: 'A' })],
  [() => teamRound().play(SPACE), act('chase.teamStep')],
  [teamRound, act('chase.teamPass')],
  [teamRound, act('chase.removeTeamStep')],
  [() => teamRound().play(SPACE), buzz('Ann')],
  [() => teamRound().play(SPACE), act('chase.buzzFor', { place: 1 })],
  [() => chaserRound().play(SPACE), act('chase.chaserStep')],
  [() => chaserRound().play(SPACE), act('chase.chaserMiss')],
  [chaserRound, act('chase.pushback')],
  [chaserRound, act('chase.correctSteps', { side: 'team', by: 1 })],
  [chaserRound, act('chase.skipRound')],
  [start, act('chase.toggleClock')],
  [locking, act('chase.toggleLockClock')],
  [start, act('chase.addTime')],
  [start, act('chase.removeTime')],
  [start, act('chase.resetClock')],
  [() => start().play(SPACE, runOut(60)), act('chase.nextRound')],
  [start, act('chase.resetRound')],
  [start, act('chase.chaserFanfare')],
  [start, act('chase.chaseFanfare')],
  [start, act('chase.goToRound', { round: 'headToHead', seat: 2, amount: 500, headStart: 2 })],
  [start, act('chase.configure', { currency: 'EUR', perAnswer: 5, lockInSeconds: 9, teamName: 'Owls' })],
];
