import { describe, expect, test } from 'vitest';
import { buzz, gameOn, open, RIGHT, SETTLED, TEAMS } from '../buzzer/round';
import { mark, shownOn, START } from '../paper/round';
import { act, Show } from '../support/show';

describe('a game’s view says whose face goes with each name', () => {
  test('a buzz has the person who pressed, and the points go to their team', () => {
    const show = open(TEAMS).play(buzz('Di'), SETTLED);
    expect(gameOn(show).order.map(({ face }) => face)).toEqual(['p4']);
    const { won, leaders } = shownOn(show.play(RIGHT));
    expect([won.face, leaders.map(({ face }) => face)]).toEqual(['t2', ['t2', 't1']]);
  });

  test('a team keeps its own after the team before it has gone', () => {
    const show = new Show([]).play(act('room.setTeams', { count: 3 }), act('room.removeTeam', { team: 't1' }), START);
    const { leaders } = shownOn(show.play(mark(0, 1), mark(1, 5), 'Enter'));
    expect(leaders.map(({ face }) => face)).toEqual(['t3', 't2']);
  });
});
