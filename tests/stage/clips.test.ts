import { describe, expect, test } from 'vitest';
import { REPLAY_CLIP } from '@/lib/engine/game';
import * as buzzer from '../buzzer/round';
import { againstComputer, buzz, DOWN, finalSetup, SPACE, start } from '../chase/rounds';
import { pack } from '../support/pack';
import { act, Show, type Step } from '../support/show';

const media = { id: 'a'.repeat(32), kind: 'sound' as const };
const QUESTIONS = pack(40, 20).map((question) => ({ ...question, media }));

/** Whether the display would start the clip afresh. */
function restarts(show: Show, step: Step) {
  expect(show.play(step).display.game.media).toEqual(media);
  return show.cues.includes(REPLAY_CLIP);
}

test('a buzzer round plays the same clip once for each question that has it', () => {
  const show = buzzer.reading({}, undefined, QUESTIONS);
  const steps = [buzzer.OPEN, 'c', 'a', buzzer.NEXT, 'w', 'Mod+z'];
  expect(steps.map((step) => restarts(show, step))).toEqual([false, false, false, true, true, true]);
});

test('so does a Cash Builder', () => {
  const show = start({}, 2, new Show(QUESTIONS)).play(SPACE);
  expect([DOWN, '+', DOWN].map((step) => restarts(show, step))).toEqual([true, false, true]);
});

test('a clip that nobody has heard yet gives no cue', () => {
  expect(start({}, 2, new Show(QUESTIONS)).play(DOWN).cues).not.toContain(REPLAY_CLIP);
});

test('the computer’s next clip waits until its right answer has been read', () => {
  const startAt = { round: 'chaserRound', headStart: 20 };
  const show = againstComputer('hard', { startAt }, new Show(QUESTIONS)).play(SPACE);
  const move = act('chase.computerMoves');
  expect([restarts(show, move), show.display.game.round.attempt.verdict]).toEqual([false, 'right']);
  expect(restarts(show, move)).toBe(true);
});

describe.each(['sound', 'video'] as const)('a %s', (kind) => {
  const questions = pack(40, 20).map((question) => ({ ...question, media: { ...media, kind } }));
  const [PAUSE, REPLAY] = ['Shift+k', 'Shift+p'];
  const buzzed = (name: string) => [300, buzzer.buzz(name), buzzer.SETTLED];
  const pauses = (show: Show, ...turns: Step[][]) => turns.map((steps) => show.play(...steps).display.clipPaused);
  const open = () => buzzer.open({}, undefined, questions);

  test('waits while someone has the floor in a buzzer round, with no music under it', () => {
    const show = open();
    expect([show.display.game.music, buzzer.open().display.game.music]).toEqual([null, 'waiting']);
    expect(pauses(show, [], buzzed('Ann'), [buzzer.WRONG], ['Mod+z'])).toEqual([false, true, false, true]);
  });

  test('waits for a buzz in the Final Chase', () => {
    const show = finalSetup(2, new Show(questions)).play('a', SPACE, 300);
    expect([show.display.game.media.kind, show.display.game.music]).toEqual([kind, null]);
    expect(pauses(show, [], [buzz('Ann'), 400], [DOWN])).toEqual([false, true, false]);
  });

  test('stays as the operator paused it, through a buzz, until it is replayed or the question changes', () => {
    const turns = [[PAUSE], buzzed('Ann'), [buzzer.WRONG], [REPLAY], [PAUSE], ['a'], [buzzer.NEXT]];
    expect(pauses(open(), ...turns)).toEqual([true, true, true, false, true, true, false]);
  });

  test.each([PAUSE, REPLAY])('plays through one buzz after %s, and waits for the next', (key) => {
    expect(pauses(open(), buzzed('Ann'), [key], [buzzer.WRONG], buzzed('Bo'))).toEqual([true, false, false, true]);
  });

  test('is paused in a quiz by the same key, which is no move for undo', () => {
    const show = new Show(questions).join('Ann').play(act('room.startGame', { game: 'quiz' }), act('quiz.next'));
    const steps = show.room.past.length;
    expect(pauses(show, [PAUSE], [PAUSE], [PAUSE], [REPLAY])).toEqual([true, false, true, false]);
    expect([show.room.past.length, show.cues]).toEqual([steps, [REPLAY_CLIP]]);
  });
});

test('there is nothing to pause without a clip', () => {
  expect(buzzer.open().operator.blocked['room.pauseClip']).toBe('No clip is playing.');
});
