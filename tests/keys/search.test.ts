import { expect, test } from 'vitest';
import { games } from '@/lib/games';
import { searchActions } from '@/lib/keys/search';
import { isFor, tableOf } from '@/lib/engine/action-table';
import { SPACE, start } from '../chase/rounds';
import { act, controls } from '../support/show';
import { english } from '../support/language';

const search = (typed: string, show = start()) => searchActions(typed, show.operator, controls, games, show.say);

test('with nothing typed it lists each of the operator’s actions once, and those available first', () => {
  const found = search('');
  const ids = found.map(({ control }) => control.id);
  const all = tableOf(games).rows.filter(({ action }) => isFor(action, 'operator') && action.id !== 'room.judge');
  expect(ids.filter((id) => !id.startsWith('console.')).sort()).toEqual(all.map(({ control }) => control).sort());
  expect(found[0]).toMatchObject({ label: 'Start the clock', keys: [SPACE], refusal: null });
  const refused = found.map(({ refusal }) => refusal !== null);
  expect(refused).toEqual(refused.toSorted());
});

test.each([
  ['CASH add', 'chase.addCash', null],
  ['nights scores show', 'room.showScores', 'Nobody has points yet: they come when a game ends.'],
  ['pushback', 'chase.pushback', '“Pushback” belongs to the Chaser’s round.'],
  ['rename', 'room.renamePlayer', null],
  ['quizmaster tablet', 'console.remotes', null],
])('%j finds %s first, refused with %j', (typed, id, refusal) => {
  const [first] = search(typed);
  expect([first.control.id, first.refusal && english(first.refusal)]).toEqual([id, refusal]);
});

test('it gives the operator’s own keys', () => {
  const show = start().play(act('room.setPreferences', { bindings: { keys: { 'room.mute': ['u'] }, chains: [] } }));
  expect(search('unmute', show)[0].keys).toEqual(['u']);
});

test.each(['zebra', '(.*', '\\'])('%j finds nothing', (typed) => expect(search(typed)).toEqual([]));
