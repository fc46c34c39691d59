import { expect, test } from 'vitest';
import { from, seatOf } from '../buzzer/round';
import { act, Show } from '../support/show';

const NEXT = act('room.nextItem');

const firstOfTwo = (joining: string) =>
  new Show()
    .join('Ann', 'Bo')
    .play(
      act('room.setTeams', { count: 2, joining }),
      act('room.setRunningOrder', { items: [1, 2].map(() => ({ game: 'buzzer', options: { questions: 1 } })) }),
      NEXT,
    );

const pick = (name: string, team: number) => from(name, 'joinTeam', { team });

test('E6: a second buzzer round lets nobody desert, and still lets someone with no team pick one', () => {
  const show = firstOfTwo('chosen').play(
    pick('Ann', 0),
    pick('Ann', 1),
    'Enter',
    'a',
    'Enter',
    act('room.endGame'),
    NEXT,
  );
  expect(seatOf(show, 'Ann')).toMatchObject({ team: 'Team 2', choices: null });
  expect(show.attempt(pick('Ann', 0))?.message).toBe('Only the host can move you now.');
  expect(show.play(pick('Bo', 0)).phone('Bo').team?.name).toBe('Team 1');
});

test('E6: where the host places people, a buzzer round lets nobody pick', () => {
  expect(firstOfTwo('placed').attempt(pick('Ann', 0))?.message).toBe('Only the host can move you now.');
});
