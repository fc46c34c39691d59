import { describe, expect, test } from 'vitest';
import { byGroup } from '@/lib/keys/controls';
import { findClashes, resolveKey } from '@/lib/keys/resolve';
import { newRoom } from '@/lib/room/room';
import { board, chaserRound, clockOn, finalSetup, locking, offers, RIGHT, roundOn } from '../chase/rounds';
import { SPACE, start, teamRound } from '../chase/rounds';
import { act, controls, Show } from '../support/show';
import { english } from '../support/language';

const bind = (keys: object, chains: object[] = []) => act('room.setPreferences', { bindings: { keys, chains } });
const chain = (key: string, ...ids: string[]) => ({ key, controls: ids });
const meaning = (show: Show, key: string) => resolveKey(key, show.operator, controls).map(({ id }) => id);

describe('default keys', () => {
  test.each([
    ['1', offers, ['chase.takeOffer:high']],
    ['1', locking, ['chase.revealContestant:A']],
    ['1', finalSetup, ['chase.nominate:1']],
    ['1', teamRound, ['chase.buzzFor:1']],
    ['n', () => new Show(), ['room.startGame']],
    ['n', start, ['chase.nextRound']],
    [RIGHT, chaserRound, ['chase.chaserStep']],
    [RIGHT, () => new Show(), []],
    ['F5', board, []],
  ])('%s means what the scene needs (%#)', (key, begin, ids) => expect(meaning(begin(), key)).toEqual(ids));

  test('the Chaser’s correction gives > up to a host who has bound it, and keeps its full stop', () => {
    const show = chaserRound();
    expect(meaning(show, '>')).toEqual(['chase.correctSteps:chaserUp']);
    show.play(bind({ 'room.mute': ['>'], 'pig.roll': ['.'] }));
    expect(meaning(show, '>')).toEqual(['room.mute']);
    expect(meaning(show, '.')).toEqual(['chase.correctSteps:chaserUp']);
  });

  test('E2: N starts no game off the cuff while the next round waits for a tie to be settled', () => {
    const show = new Show();
    show.join('Ann', 'Bo', 'Cy');
    show.play(act('room.setRunningOrder', { items: [{ game: 'pig', entrants: { who: 'top', count: 2 } }] }));
    expect(show.operator.actions.map(({ id }) => id)).toContain('room.startGame');
    expect(show.attempt('n')?.message).toContain('Choose who goes through.');
  });

  test('N says what the game lacks in a room with no running order', () =>
    expect(new Show().attempt('n')?.message).toContain('The Chase needs'));

  test('C8: no two clash', () => expect(findClashes({ keys: {}, chains: [] }, controls)).toEqual([]));

  test('C5: the help sheet has every control once, under its round', () => {
    const sheet = Object.fromEntries(
      byGroup(controls, english).map(([name, rows]) => [name, rows.map(({ id }) => id)]),
    );
    expect(Object.values(sheet).flat().sort()).toEqual([...new Set(controls.map(({ id }) => id))].sort());
    expect(sheet).toMatchObject({
      'Cash Builder': ['chase.addCash', 'chase.pass', 'chase.removeCash'],
      'Head to Head': expect.arrayContaining(['chase.takeOffer:low', 'chase.showNext']),
      'Final Chase': expect.arrayContaining(['chase.pushback', 'chase.skipRound']),
      'The Chase': expect.arrayContaining(['chase.toggleClock']),
      Room: expect.arrayContaining(['room.undo']),
      Console: expect.arrayContaining(['console.help']),
    });
  });
});

describe('changed keys', () => {
  test('C8: several keys can stand for one action, in place of its default', () => {
    const show = start().play(bind({ 'chase.addCash': ['y', 'PageDown'] }), SPACE, 'y', 'PageDown');
    expect(show.attempt(RIGHT)).not.toBeNull();
    expect([roundOn(show).cash, show.suggestions[0].keys]).toEqual([500, ['y', 'PageDown']]);
  });

  test.each(controls)('C8: $id can be rebound', ({ id, game = 'chase' }) => {
    const show = new Show().join('Ann', 'Bo').play(act('room.startGame', { game }));
    expect(meaning(show.play(bind({ [id]: ['F2'] })), 'F2')).toEqual([id]);
  });

  test('C8: an action can be left without a key', () => {
    expect(meaning(start().play(bind({ 'room.mute': [] })), 'm')).toEqual([]);
  });

  test('C8: one key runs a chain in order', () => {
    const show = start().play(bind({}, [chain('g', 'chase.addTime', 'chase.toggleClock', 'console.secrets')]), 'g');
    expect([clockOn(show), show.local]).toEqual([[70, 'running'], ['console.secrets']]);
  });

  test.each([
    ['a chain wins over a single action', start, ['chase.pass', 'room.mute']],
    ['unless it cannot be used here', board, ['chase.chaserFanfare']],
  ])('C8: %s', (_, begin, ids) => {
    expect(meaning(begin().play(bind({}, [chain('q', 'chase.pass', 'room.mute')])), 'q')).toEqual(ids);
  });

  test('C8: a control that no longer exists is left out of its chain', () => {
    expect(meaning(start().play(bind({}, [chain('g', 'chase.gone', 'room.mute')])), 'g')).toEqual(['room.mute']);
  });

  test.each([
    ['two actions of one round', { 'chase.pass': [RIGHT] }, [], [['chase.addCash', 'chase.pass']]],
    ['actions of different rounds', { 'chase.pass': ['t'] }, [], []],
    ['a key of the room', { 'chase.pass': ['m'] }, [], [['chase.pass', 'room.mute']]],
    ['a key of the console', { 'room.mute': ['v'] }, [], [['room.mute', 'console.secrets']]],
    ['a swap', { 'room.mute': ['e'], 'room.music': ['m'] }, [], []],
    ['one key given twice', { 'room.mute': ['m', 'm'] }, [], []],
    ['a chain and an action', {}, [chain('m', 'chase.pass')], [['chain:0', 'room.mute']]],
    ['two chains', {}, [chain('y', 'chase.pass'), chain('y', 'chase.addTime')], [['chain:0', 'chain:1']]],
    ['a chain of another round', {}, [chain('t', 'chase.pass')], []],
    ['a chain, by the first control that it still has', {}, [chain('t', 'chase.gone', 'chase.pass')], []],
    ['a chain with nothing left in it', {}, [chain('m', 'chase.gone')], []],
  ])('C8: clashes: %s', (_, keys, chains, pairs) => {
    expect(findClashes({ keys, chains }, controls).map(({ between }) => between)).toEqual(pairs);
  });

  test('C8: bindings are kept through undo, a crash, the next game and into a new room', () => {
    const show = start()
      .play(RIGHT, bind({ 'room.mute': ['u'] }), 'Mod+z')
      .crash(1000)
      .play('x', 'x', 'n');
    expect(meaning(show, 'u')).toEqual(['room.mute']);
    expect(meaning(show.fork(newRoom('FDCB', show.room.preferences)), 'u')).toEqual(['room.mute']);
  });

  test.each([
    ['an empty key', { 'room.mute': [''] }, []],
    ['an empty chain', {}, [chain('g')]],
  ])('C8: %s is refused', (_, keys, chains) => expect(start().attempt(bind(keys, chains))?.code).toBe('bad-params'));
});
