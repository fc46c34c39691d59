import { expect, test } from 'vitest';
import { act, times } from '../support/show';
import { chaserRound, clockOn, DOWN, finalSetup, gameOn, LEFT, RIGHT, roundOn, runOut } from './rounds';
import { secretsOn, SPACE, teamRound } from './rounds';

const CAUGHT = [SPACE, RIGHT, RIGHT, RIGHT];
const ESCAPED = [SPACE, RIGHT, RIGHT, runOut(120)];
const SKIP = ['Enter', 600, 'Enter'];
const result = () => chaserRound().play(...CAUGHT);

test.each([
  ['the set-up', finalSetup, RIGHT, '“Right: a step for the team” belongs to the team’s round.'],
  ['the set-up', finalSetup, 'Enter', '“Skip this round” belongs to the team’s round or the Chaser’s round.'],
  ['the team’s round', teamRound, 'b', '“Pick the team’s question set” belongs to the start of the Final Chase.'],
  ['the Chaser’s round', chaserRound, '1', /belongs to the (start of the Final Chase|team’s round)\.$/],
  ['the end', result, DOWN, '“Wrong or pass” belongs to the team’s round.'],
  ['the end', result, SPACE, /^“Start or stop the clock” belongs to/],
])('in %s, a key of another state is refused with the reason (%#)', (_, begin, key, reason) => {
  expect(begin().attempt(key)?.message).toMatch(reason);
});

test.each([
  ['the set-up', finalSetup],
  ['the team’s round', () => teamRound().play(SPACE)],
  ['the Chaser’s round', () => chaserRound(2).play(SPACE)],
  ['the result', () => chaserRound(2).play(SPACE, runOut(120))],
])('C26: in %s, either side’s steps can be corrected, never below zero', (_, begin) => {
  const show = begin();
  expect(show.attempt(',')?.message).toBe('Steps cannot go below zero.');
  expect(roundOn(show.play(']', ']', '.', '.'))).toMatchObject({ teamSteps: 4, chaserSteps: 2 });
  expect(roundOn(show.play('[', ','))).toMatchObject({ teamSteps: 3, chaserSteps: 1 });
});

test.each([
  ['the Chaser’s last-second answer wins', [...ESCAPED, '.'], { phase: 'result', winner: 'chaser' }],
  ['and can be taken back', [...ESCAPED, '.', ','], { phase: 'result', winner: 'team' }],
  ['a catch that was wrong reopens the round', [...CAUGHT, ','], { phase: 'finalChaser', clock: { running: false } }],
  ['a step that the team was owed does too', [...CAUGHT, ']'], { phase: 'finalChaser', teamSteps: 4 }],
])('C26: after the end, %s', (_, steps, round) => {
  expect(roundOn(chaserRound().play(...steps))).toMatchObject(round);
});

test('C27: ArrowRight adds a Chaser step and moves on', () => {
  const show = chaserRound().play(SPACE);
  const next = secretsOn(show).questions?.next;
  expect([roundOn(show.play(RIGHT)).chaserSteps, secretsOn(show).questions?.current]).toEqual([1, next]);
});

test.each([
  [[], RIGHT, 'only while the clock runs'],
  [[SPACE, DOWN], RIGHT, 'only while the clock runs'],
  [[SPACE, DOWN], DOWN, 'only while the clock runs'],
  [[SPACE, 120_001], RIGHT, 'the clock had run out'],
  [[SPACE, 120_001], DOWN, 'the clock had run out'],
])('C27: after %j, %s is refused', (steps, key, reason) => {
  expect(
    chaserRound()
      .play(...steps)
      .attempt(key)?.message,
  ).toContain(reason);
});

test.each([
  ['the pushback', LEFT, 'stopped'],
  ['the restart', SPACE, 'running'],
])('C27: a miss stops the clock, and its question stays up until %s', (_, key, state) => {
  const show = chaserRound().play(SPACE, 2000);
  const questions = secretsOn(show).questions;
  show.play(DOWN, 30_000);
  expect([roundOn(show).offered, clockOn(show), secretsOn(show).questions]).toEqual([
    true,
    [118, 'stopped'],
    questions,
  ]);
  show.play(key);
  expect([roundOn(show).offered, clockOn(show)]).toEqual([false, [118, state]]);
  expect(secretsOn(show).questions?.current).toEqual(questions?.next);
});

test('C27: restarting after a pushback skips no question', () => {
  const show = chaserRound().play(SPACE, DOWN, LEFT);
  const { questions } = secretsOn(show);
  expect(secretsOn(show.play(SPACE)).questions).toEqual(questions);
});

test.each([
  [[RIGHT, RIGHT, DOWN], 3, 1],
  [[RIGHT, DOWN], 3, 0],
  [[DOWN], 4, 0],
  [[RIGHT, SPACE], 3, 0],
])('C28: a pushback after %j leaves the team on %i and the Chaser on %i', (steps, teamSteps, chaserSteps) => {
  expect(roundOn(chaserRound().play(SPACE, ...steps, LEFT))).toMatchObject({ teamSteps, chaserSteps });
});

test('C28: there is no pushback while the clock runs', () => {
  expect(chaserRound().play(SPACE, RIGHT).attempt(LEFT)?.message).toContain('only while the clock is stopped');
});

test('C29: the Chaser wins on equalling the team’s steps, and nobody is paid', () => {
  const show = chaserRound().play(SPACE, RIGHT, RIGHT, 100_000);
  expect(gameOn(show)).toMatchObject({ finished: false });
  expect(gameOn(show.play(RIGHT))).toMatchObject({
    finished: true,
    round: { winner: 'chaser', shares: [], secondsLeft: 20 },
  });
  expect([show.cues, show.wakeTime]).toEqual([['chaserStep', 'chaserWins'], null]);
});

test('C29: a catch touched in time wins though it arrives late', () => {
  const show = chaserRound(1).play(SPACE, 120_100, { ...act('chase.chaserStep'), lag: 150 }, 1000);
  expect(roundOn(show).winner).toBe('chaser');
});

test('C29: a team with no steps has already been equalled', () => {
  expect(roundOn(teamRound().play(LEFT, LEFT, ...SKIP)).winner).toBe('chaser');
});

test.each([
  [1, [1000]],
  [2, [500, 500]],
  [3, [334, 333, 333]],
])('C29: when time runs out, %i finalists share £10 as %j', (team, amounts) => {
  const show = chaserRound(3, team).play(...ESCAPED);
  const round = { winner: 'team', shares: amounts.map((amount) => ({ amount })) };
  expect([gameOn(show), show.cues]).toMatchObject([{ finished: true, round }, ['teamWins']]);
});

test.each([
  ['one press does nothing', teamRound, ['Enter'], { phase: 'finalTeam' }],
  ['a double tap does nothing', chaserRound, ['Enter', 150, 'Enter'], { phase: 'finalChaser' }],
  ['hammering does nothing', chaserRound, times(10, 'Enter', 150), { phase: 'finalChaser' }],
  ['a press long after does nothing', chaserRound, ['Enter', 6000, 'Enter'], { phase: 'finalChaser' }],
  ['two presses skip the team’s round', teamRound, [SPACE, RIGHT, ...SKIP], { phase: 'finalChaser', teamSteps: 3 }],
  ['a third does not skip the Chaser’s too', teamRound, [...SKIP, 600, 'Enter'], { phase: 'finalChaser' }],
  ['skipping the Chaser’s round wins', chaserRound, [SPACE, RIGHT, ...SKIP], { phase: 'result', winner: 'team' }],
  ['undo goes back to the team’s round', teamRound, [...SKIP, 'Mod+z'], { phase: 'finalTeam' }],
  ['undo takes the win back', chaserRound, [SPACE, RIGHT, ...SKIP, 'Mod+z'], { phase: 'finalChaser', chaserSteps: 1 }],
])('C30: %s', (_, begin, steps, round) => {
  expect(roundOn(begin().play(...steps))).toMatchObject(round);
});
