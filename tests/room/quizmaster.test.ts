import { describe, expect, test } from 'vitest';
import { ECHO, quizmasterView } from '@/lib/room/remote/quizmaster';
import { DOUBLE_PRESS } from '@/lib/timing/time';
import {
  buzz,
  chaserRound,
  clockOn,
  DOWN,
  lock,
  locking,
  offers,
  RIGHT,
  roundOn,
  runOut,
  SPACE,
  start,
  teamRound,
} from '../chase/rounds';
import * as buzzer from '../buzzer/round';
import { start as startPig } from '../pig/table';
import { act, Show } from '../support/show';

const tablet = (show: Show) => quizmasterView(show.room, show.site);

/** A press on the tablet as it looks now. It can be sent later. */
function tap(show: Show, verdict: string) {
  const { moment, prompt } = tablet(show);
  return { action: 'room.judge', params: { verdict, turn: prompt?.turn }, by: { role: 'quizmaster' as const }, moment };
}

const judge = (show: Show, ...verdicts: string[]) =>
  verdicts.reduce((_, verdict) => show.play(ECHO, tap(show, verdict)), show);

describe('Right and Wrong', () => {
  test('build cash, and bring up the question that was next', () => {
    const show = start().play(SPACE);
    const { next } = tablet(show).prompt;
    expect(tablet(judge(show, 'right')).prompt).toMatchObject({ question: next, answering: 'Ann', standing: '£2.50' });
    expect(roundOn(judge(show, 'wrong', 'right'))).toMatchObject({ answers: 2 });
  });

  test('give the team steps, and name whoever buzzed', () => {
    const show = teamRound().play(SPACE);
    expect(tablet(show).prompt.answering).toBeNull();
    expect(tablet(show.play(buzz('Bo'), 500)).prompt.answering).toBe('Bo');
    expect(roundOn(judge(show, 'right', 'wrong'))).toMatchObject({ teamSteps: 3, buzzed: null });
  });

  test.each([
    [['right'], { chaserSteps: 1, offered: false }, 'running'],
    [['right', 'wrong'], { chaserSteps: 1, offered: true }, 'stopped'],
    [['right', 'wrong', 'right'], { chaserSteps: 0, offered: false }, 'stopped'],
    [['right', 'wrong', 'wrong'], { chaserSteps: 1, offered: false }, 'running'],
  ])('in the Chaser’s round, %j give %j with the clock %s', (verdicts, round, clock) => {
    const show = judge(chaserRound().play(SPACE), ...verdicts);
    expect([roundOn(show), clockOn(show)[1]]).toMatchObject([round, clock]);
  });

  test('pass a buzzer question on, and a late verdict does not fall on the next in line', () => {
    const show = buzzer.open({ points: 10, penalty: 0 }).play(buzzer.buzz('Bo'), 20, buzzer.buzz('Cy'), buzzer.SETTLED);
    const late = tap(show, 'wrong');
    expect(tablet(judge(show, 'wrong')).prompt.answering).toBe('Cy');
    expect(show.play(5000).attempt(late)?.code).toBe('too-late');
    expect(buzzer.scores(judge(show, 'right'))).toEqual([0, 0, 10, 0]);
    expect(tablet(show).prompt.right.blocked).toBe('There is no answer to judge.');
  });

  test('say why they cannot be pressed', () => {
    const show = chaserRound();
    const why = 'That counts only while the clock runs.';
    expect([tablet(show).prompt.right.blocked, show.attempt(tap(show, 'right'))?.message]).toEqual([why, why]);
  });

  test.each([
    ['the lobby', () => new Show()],
    ['the offers', offers],
    ['a Head to Head', locking],
    ['a buzzer round before a buzz', buzzer.open],
    ['Pig', startPig],
  ])('do nothing in %s', (_, begin) => {
    const show = begin();
    for (const verdict of ['right', 'wrong'])
      expect(show.attempt(tap(show, verdict))?.message).toBe('There is no answer to judge.');
  });

  test('are undone under the name of what they did', () => {
    const { actions } = judge(start().play(SPACE), 'right').operator;
    expect(actions.find(({ id }) => id === 'room.undo').label).toBe('Undo: Right: add cash');
  });
});

test('a Head to Head shows the right option, and not what was locked in', () => {
  const [one, other] = ['A', 'C'].map((letter) => tablet(locking().play(lock('Ann', letter))));
  expect(one).toEqual(other);
  expect(one.prompt).toMatchObject({ lettered: true, question: { answer: one.prompt.question.options[1] } });
});

describe('one answer counts once', () => {
  test('when the tablet’s press arrives after the console’s, however late', () => {
    const show = start().play(SPACE);
    const late = tap(show, 'right');
    expect(show.play(RIGHT, 5000).attempt(late)?.code).toBe('too-late');
  });

  test('when the Chaser’s miss is judged twice, which would rule the team wrong', () => {
    const show = chaserRound().play(SPACE);
    const late = tap(show, 'wrong');
    expect(show.play(DOWN, 5000).attempt(late)?.code).toBe('too-late');
  });

  test('when the second judge presses just after the screen has changed', () => {
    const show = start().play(SPACE, RIGHT, ECHO - 1);
    expect(show.attempt(tap(show, 'right'))?.message).toBe('The operator has just judged that answer.');
    expect(show.play(1, tap(show, 'right'), ECHO - 1).attempt(RIGHT)?.message).toBe(
      'The quizmaster has just judged that answer.',
    );
    expect(roundOn(show.play(1, RIGHT)).answers).toBe(3);
  });

  test('when both restart the clock, which would stop it again', () => {
    const show = judge(chaserRound().play(SPACE), 'wrong', 'wrong');
    expect([show.attempt(SPACE)?.code, clockOn(show)[1]]).toEqual(['too-late', 'running']);
  });

  test('when both count a last-second answer', () => {
    const show = judge(start().play(SPACE, runOut(60)), 'right');
    expect([show.attempt(RIGHT)?.code, roundOn(show).answers]).toEqual(['too-late', 1]);
  });

  test('when the tablet is tapped twice', () => {
    const show = judge(start().play(SPACE), 'right').play(DOUBLE_PRESS - 1);
    expect(show.attempt(tap(show, 'right'))?.message).toBe('A double tap counts once.');
    expect(roundOn(show.play(1, tap(show, 'right'))).answers).toBe(2);
  });
});

test('the operator’s quick presses all count, and so does one that is no verdict', () => {
  const show = start().play(SPACE, RIGHT, RIGHT, act('room.judge', { verdict: 'right' }));
  expect(roundOn(judge(show, 'right').play('ArrowLeft')).answers).toBe(3);
});

test('the tablet is told of whatever pauses the show', () => {
  const show = start();
  const pausedBy = (action: string) => tablet(show.fork().play(act(action))).paused;
  expect(tablet(show).paused).toBeNull();
  expect(pausedBy('room.interval')).toMatchObject({ title: 'Interval', clock: { endsAt: show.now + 600_000 } });
  expect(pausedBy('room.blackout')).toEqual({ title: 'Blackout', clock: null });
});
