import { describe, expect, test } from 'vitest';
import { games } from '@/lib/games';
import { DOUBLE_CLICK, RESULT_STANDS } from '@/lib/room/remote/next';
import { promptOf } from '@/lib/room/remote/quizmaster';
import { tableOf } from '@/lib/engine/action-table';
import { board, chaserRound, DOWN, offers, runOut, SPACE, start, turnOn } from '../chase/rounds';
import { crowd, start as startPig } from '../pig/table';
import { overRandomRooms } from '../support/random-play';
import { act, Show } from '../support/show';
import { subjects } from '../support/subjects';
import { standingsOf } from '@/lib/room/scores/standings';
import { stateOf } from '@/lib/engine/state';

const NEXT = act('room.next');

test('it starts the game, its clock and the next round', () => {
  const show = new Show().join('Ann', 'Zed').play(NEXT, DOUBLE_CLICK, NEXT, runOut(60), NEXT);
  expect(show.operator.scene).toBe('chase.offers');
  expect(show.room.past.map(({ action }) => action)).toEqual([
    'room.startGame',
    'chase.toggleClock',
    'chase.nextRound',
  ]);
});

test.each([
  ['an empty lobby', () => new Show(), 'Add “Player 1”'],
  ['an answer', () => start().play(SPACE), 'Right: add cash'],
  ['the offers', () => offers().play('Enter'), 'Higher'],
  ['a question offered to the team', () => chaserRound().play(SPACE, DOWN), 'pushback'],
  ['the first roll of a turn', startPig, 'Roll for Ann'],
  ['a roll for everyone', crowd, 'Roll'],
  ['a move in Risk', () => new Show().join('A', 'B', 'C').play(act('room.startGame', { game: 'risk' })), 'never'],
  ['a bot', () => startPig({}, ['Tin:easy', 'Can:easy']), 'a clock or a bot'],
])('it waits for %s, and says so', (_, begin, words) => {
  expect(begin().attempt(NEXT)).toEqual({ code: 'not-now', message: expect.stringContaining(words) });
});

test('a double click counts once', () => {
  const show = board().play(NEXT, DOUBLE_CLICK - 1);
  expect([show.attempt(NEXT)?.message, turnOn(show).stage]).toEqual(['A double click counts once.', 'question']);
  expect(turnOn(show.play(1, NEXT)).stage).toBe('locking');
});

test.each([
  ['the clock', () => chaserRound().play(SPACE, runOut(120))],
  ['a verdict', () => chaserRound(1).play(SPACE, 'ArrowRight')],
  ['a click', () => start({ startAt: { round: 'finalChase', headStart: 0 } }).play('a', SPACE, runOut(120), NEXT)],
])('a result that came by %s stays up until the room has seen it', (_, finish) => {
  const show = finish().play(RESULT_STANDS - 1000);
  expect(show.attempt(NEXT)?.message).toContain('Let the room see it');
  expect(show.fork().play(act('room.endGame')).room.play).toBeNull();
  expect(show.play(1000, NEXT).room.play).toBeNull();
});

test('putting the laptop’s time back does not hold it up', () => {
  expect(board().play(NEXT).crash(-3_600_000).attempt(NEXT)).toBeNull();
});

/** What people have scored, answered or chosen in the round in hand. Written from the rules of each game. */
const DECIDED = {
  chase: ({ round: { answers, teamSteps, chaserSteps, offered, finalists, amount, offers, turn } }) => ({
    ...{ answers, teamSteps, chaserSteps, offered, finalists, amount, offers },
    // Counters move as answers are revealed, but only as those answers dictate.
    locked: Object.values(turn?.answers ?? {}).filter(Boolean),
    correct: turn?.correct,
  }),
  buzzer: ({ scores, out, race, teamOf }) => ({ scores, out, teamOf, order: race?.order }),
  quiz: ({ sheets, asked }) => [sheets, asked.map(({ entered, marks }) => [entered, marks])],
  paper: ({ marks }) => marks,
  pig: ({ totals, turnScore, stances, current }) => ({ totals, turnScore, stances, current }),
  risk: (state) => state,
};

describe.each(subjects)('in random play of $game', (subject) => {
  test('no suggestion that advances the show scores, answers or chooses for anyone', () => {
    const decided = DECIDED[subject.game];
    expect(decided, 'Say above what people decide in this game.').toBeDefined();
    let sent = 0;
    overRandomRooms(subject, (show) => {
      // A deadline that is about to be met would change things by itself.
      if (show.wakeTime !== null && show.wakeTime < show.now + 1000) return;
      const prompt = promptOf(show.room, show.site);
      for (const { id, params } of show.suggestions.filter(({ kind }) => kind === 'advance')) {
        const { roles = [], variants } = tableOf(games).actions.get(id);
        const after = show.fork().play(act(id, params));
        expect({ id, playersOwn: roles.includes('player'), oneOfSeveral: variants !== undefined }).toEqual({
          id,
          playersOwn: false,
          oneOfSeveral: false,
        });
        expect([prompt?.right?.action, prompt?.wrong?.action]).not.toContain(id);
        expect(after.cues).not.toContain('roll');
        // A new question or round starts a new record, but it must not give anybody points.
        if (after.room.moment === show.room.moment && show.room.play)
          expect(decided(stateOf(after.room, show.site)), id).toEqual(decided(stateOf(show.room, show.site)));
        else if (!after.display.game?.finished) expect(standingsOf(after.room), id).toEqual(standingsOf(show.room));
        sent++;
      }
    });
    expect(sent).toBeGreaterThan(0);
  });
});
