import { describe, expect, test } from 'vitest';
import { nameOfMove } from '@/lib/engine/undo-actions';
import { pig } from '@/lib/games/pig';
import { english } from '../support/language';
import { act, Show, times } from '../support/show';
import { crowd, from, gameOn, scores, SPACE, start, typed, WINDOW } from './table';

const names = (count: number) => Array.from({ length: count }, (_, n) => `Name ${n}`);

describe('taking turns', () => {
  test.each([
    ['P1: all start with nothing', '', '*0+0 0'],
    ['P2: a roll of 2 to 6 adds to the turn score', '23456', '*0+20 0'],
    ['P2: there is no limit on rolls', '6'.repeat(30), '*0+180 0'],
    ['P3: a 1 loses the turn score and passes the die', '5h 3h 661', '5 *3+0'],
    ['P4: holding banks the turn score and passes the die', '65h', '11 *0+0'],
    ['P1: the die comes round again', '2h 3h 4', '*2+4 3'],
  ])('%s', (_, keys, expected) => {
    expect(scores(start().play(...typed(keys)))).toBe(expected);
  });

  test('P1: two to eight play, and a ninth is audience', () => {
    expect(new Show().join('Ann').attempt(act('room.startGame', { game: 'pig' }))?.message).toBe(
      'Pig needs 1 more Player.',
    );
    const show = start({}, names(9)).play(...typed('2h3h4h5h6h2h3h4h'));
    expect([scores(show), show.phone('Name 8').seat]).toEqual(['*2+0 3 4 5 6 2 3 4', null]);
  });

  test('P1: the die has six even faces', () => {
    const show = start({ goal: 200 });
    const counts = [0, 0, 0, 0, 0, 0];
    for (let roll = 0; roll < 1200; roll++)
      counts[(show.play(act('pig.roll')).audience.game as ReturnType<typeof gameOn>).dice[0] - 1]++;
    const chiSquared = counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
    expect([counts.length, chiSquared < 20.5]).toEqual([6, true]);
  });

  test.each([
    [{}, `${'5'.repeat(20)}`, false],
    [{}, `${'5'.repeat(20)}h`, true],
    [{}, `${'5'.repeat(19)}4h`, false],
    [{}, `${'5'.repeat(20)}1`, false],
    [{ goal: 10 }, '66h', true],
  ])('P5: with %j, points count only once held: %s', (options, keys, finished) => {
    expect(gameOn(start(options).play(...typed(keys))).finished).toBe(finished);
  });

  test('P5: the winner is announced, and nothing more can be played', () => {
    const show = start({ goal: 10 }).play(...typed('2h 66h'));
    expect([show.cues, show.operator.hint]).toEqual([['win'], 'Bo wins with 12. Play again, or end the game.']);
    expect([SPACE, 'h', '3', from('Bo', 'roll')].map((step) => show.attempt(step)?.code)).toEqual(
      Array(4).fill('not-now'),
    );
  });

  test.each([9, 201, 50.5])('P5: a goal of %d is refused', (goal) => {
    expect(new Show().join('Ann', 'Bo').attempt(act('room.startGame', { game: 'pig', options: { goal } }))?.param).toBe(
      'options.goal',
    );
  });

  test('P6: a new game is offered at once, with the next player starting and nothing left over', () => {
    const show = start({ goal: 10 }, ['Ann', 'Bo', 'Cy']).play(...typed('2h 3h 66h'));
    expect(show.suggestions[0]).toMatchObject({ id: 'pig.again', keys: ['n'] });
    const fresh = gameOn(start({ goal: 10 }, ['Ann', 'Bo', 'Cy']));
    expect(gameOn(show.play('n'))).toEqual({ ...fresh, table: { ...fresh.table, current: 1 } });
    expect(scores(show.play(...typed('66h n 66h n')))).toBe('*0+0 0 0');
  });

  test('P6: a press from the last game does not land on the new one', () => {
    const show = start({ goal: 10 });
    const { moment } = show.room;
    show.play(...typed('66h n 1'));
    expect(show.attempt({ ...from('Ann', 'roll'), moment })?.code).toBe('too-late');
  });

  test('P7: only the player whose turn it is, or the operator, may act', () => {
    const show = start().join('Late').play('4');
    const refusals = ['Bo', 'Late']
      .flatMap((name) => [from(name, 'roll'), from(name, 'hold')])
      .map((move) => show.attempt(move)?.message);
    expect(refusals).toEqual(Array(4).fill('It is Ann’s turn.'));
    expect(scores(show.play(from('Ann', 'hold')))).toBe('4 *0+0');
  });

  test('P7: a double tap on Hold never acts on the next turn', () => {
    const show = start().play('4', 'h');
    expect([show.attempt('h')?.message, scores(show)]).toEqual(['There is nothing to hold yet.', '4 *0+0']);
  });

  test.each([
    [SPACE, 'Roll'],
    ['r', 'Roll'],
    ['Enter', 'Hold'],
    ['h', 'Hold'],
    ['6', 'Enter a real die'],
  ])('P8: %j is %s', (key, label) => {
    expect(english(nameOfMove(start().play('3', key).room.past.at(-1), pig.actions))).toBe(label);
  });

  test.each([
    ['both dice count', '34 66', '*0+19 0'],
    ['one 1 loses the turn score', '34h 22h 66 15', '7 *4+0'],
    ['whichever die shows it', '34h 22h 66 51', '7 *4+0'],
    ['two 1s lose the total as well', '34h 22h 66 11', '0 *4+0'],
    ['half a throw is forgotten at a hold', '34 5h 23', '7 *0+5'],
  ])('P9: with two dice, %s', (_, keys, expected) => {
    expect(scores(start({ dice: 2 }).play(...typed(keys)))).toBe(expected);
  });

  test('P9: a roll throws two dice', () => {
    expect(gameOn(start({ dice: 2 }).play(SPACE)).dice).toHaveLength(2);
  });

  test('undo announces a roll that it takes back, and no other move', () => {
    const show = start().play('4', 'h');
    expect([show.play('Mod+z').cues, show.play('Mod+z').cues, scores(show)]).toEqual([
      ['undo'],
      ['undo', 'rollUndone'],
      '*0+0 0',
    ]);
    expect(show.play('Mod+Shift+z', 'Mod+z').cues).toContain('rollUndone');
  });
});

describe('everyone plays', () => {
  const standing = (show: Show) => gameOn(show).standing.map(({ name }) => name);

  test('P10: all share each roll, holders sit down with the turn score, and a 1 wipes the rest', () => {
    const show = crowd().play('6', from('Bo', 'sit'), WINDOW, '5', from('Cy', 'sit'));
    expect([standing(show), show.phone('Bo').game]).toMatchObject([['Ann'], { total: 6, satWith: 6 }]);
    show.play(WINDOW, '1');
    expect([scores(show), show.operator.scene]).toEqual(['Cy 11, Bo 6, Ann 0', 'pig.roundOver']);
    expect(standing(show.play('n'))).toEqual(['Ann', 'Bo', 'Cy']);
  });

  test('P10: a round ends when all have sat, the operator holding for those without phones', () => {
    const show = crowd().play('6', from('Ann', 'sit'), from('Bo', 'sit'), act('pig.sitFor', { player: 'p3' }));
    expect([gameOn(show).table, show.wakeTime]).toMatchObject([{ ended: 'allSat' }, null]);
  });

  test('P10: the dice roll themselves when the time to hold is up, and not before', () => {
    const show = crowd().play('6', WINDOW);
    expect(gameOn(show).throws).toBe(1);
    const safe = Array.from({ length: 9 }, (_, seed) =>
      start({ mode: 'everyone' }, ['Ann', 'Bo'], seed).play(SPACE),
    ).find((one) => one.wakeTime);
    expect([safe.attempt(SPACE)?.message, safe.attempt('3')?.message]).toEqual(
      Array(2).fill('Players still have time to hold.'),
    );
    expect([gameOn(safe.play(5000)).throws, gameOn(safe.play(1000)).throws]).toEqual([1, 2]);
    expect([safe.play('Mod+z').cues, gameOn(safe).throws, safe.wakeTime]).toEqual([['undo', 'rollUndone'], 1, null]);
  });

  test('P10: a hold counts by the time of the touch, once, and never on a later roll', () => {
    const show = crowd().play('6', 5700);
    const { moment } = show.room;
    expect(show.attempt(from('Ann', 'sit'))?.code).toBe('too-late');
    show.play({ ...from('Bo', 'sit'), lag: 150 });
    expect(show.attempt({ ...from('Bo', 'sit'), lag: 150 })?.message).toBe('You have already sat down.');
    expect(show.play(WINDOW).attempt(from('Cy', 'sit'))?.code).toBe('too-late');
    expect(show.play('4').attempt({ ...from('Cy', 'sit'), moment })?.code).toBe('too-late');
    expect(scores(show)).toBe('Bo 6, Ann 0, Cy 0');
  });

  test('P10: the highest total after five rounds wins, and ties share the win', () => {
    const show = crowd().play(...times(4, '1', 'n'), '5', from('Ann', 'sit'), from('Cy', 'sit'));
    expect(gameOn(show).finished).toBe(false);
    show.play(WINDOW, '1');
    expect(show.operator.hint).toContain('Ann and Cy won with 5');
    expect(show.operator.players.map(({ points }) => points)).toEqual([5, 1, 5]);
    expect(['Ann', 'Bo'].map((name) => show.phone(name).game)).toMatchObject([{ rank: 1 }, { rank: 3 }]);
  });

  test('P10: it seats 500, and a phone’s view does not grow with them', () => {
    const show = crowd({}, names(501)).play('6');
    expect(gameOn(show).table).toMatchObject({ playing: 500, standing: 500 });
    expect(show.phone('Name 500').seat).toBeNull();
    expect(JSON.stringify([show.audience, show.phone('Name 499')]).length).toBeLessThan(1500);
  });

  test('P10: the whole room is seated, whatever seats were chosen for a table', () => {
    const show = new Show()
      .join('Ann', 'Bo', 'Cy')
      .play(act('room.setUpGame', { game: 'pig' }), act('room.seatPlayer', { player: 'p1', seat: null }));
    show.play(act('room.setUpGame', { game: 'pig', options: { mode: 'everyone' } }));
    expect(show.operator.players.map(({ seat }) => seat?.id)).toEqual(Array(3).fill('player'));
  });

  test('P9, P10: two 1s take the totals of those still standing', () => {
    const show = crowd({ dice: 2 }).play('3', '3', from('Ann', 'sit'), from('Bo', 'sit'), WINDOW, '1', '4', 'n');
    expect(scores(show.play('2', '2', from('Ann', 'sit'), WINDOW, '1', '1'))).toBe('Ann 10, Bo 0, Cy 0');
  });

  test('a latecomer sits out the round in hand, plays the next, and keeps their seat through undo', () => {
    const show = crowd().play('6').join('Late');
    expect([standing(show), show.phone('Late').seat?.id]).toEqual([['Ann', 'Bo', 'Cy'], 'player']);
    expect(standing(show.fork().play('Mod+z'))).toContain('Late');
    expect(standing(show.play(WINDOW, '1', 'n'))).toContain('Late');
  });

  test('someone removed leaves the leaderboard and holds nobody up', () => {
    const show = crowd().play('6', act('room.removePlayer', { player: 'p3' }), from('Ann', 'sit'), from('Bo', 'sit'));
    expect([scores(show), show.operator.scene]).toEqual(['Ann 6, Bo 6', 'pig.roundOver']);
  });

  test('undo passes over the holds made on phones', () => {
    const show = crowd().play('6', WINDOW, '5', from('Ann', 'sit'), from('Bo', 'sit'), 'Mod+z');
    expect([gameOn(show).turnScore, standing(show)]).toEqual([6, ['Ann', 'Bo', 'Cy']]);
  });
});
