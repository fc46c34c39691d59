import { expect, test } from 'vitest';
import { REPLAY_CLIP } from '@/lib/engine/game';
import * as buzzer from '../buzzer/round';
import { againstComputer, DOWN, SPACE, start } from '../chase/rounds';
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
