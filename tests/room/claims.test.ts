import { describe, expect, test } from 'vitest';
import { games } from '@/lib/games';
import { findClashes } from '@/lib/keys/resolve';
import { MAX_CLAIMS, MAX_CLAIMS_A_SEAT } from '@/lib/limits';
import { holderOf } from '@/lib/room/people/roster';
import { crowd } from '../pig/table';
import { inTeams } from '../support/evening';
import { markersIn } from '../support/pack';
import { act, controls, Show } from '../support/show';

const READ = 1000;

const lobby = () => new Show().join('Ann', 'Bo', 'Cy');
const playing = (game: string) => lobby().play(act('room.startGame', { game }));
const holder = (show: Show, phone: string) => holderOf(show.room, phone)?.name;
const asking = (show: Show) => show.operator.claims.waiting.map(({ player }) => player);
const numberOf = (show: Show, place: number) => ({ number: show.operator.claims.waiting[place].number });

const SCENES: [string, () => Show][] = [
  ['the lobby', lobby],
  ['a locked room', () => lobby().play(act('room.lock'))],
  ['a round of teams', () => inTeams(lobby(), 2, [0, 1, 0]).play(act('room.startGame', { game: 'buzzer' }))],
  ['everyone-Pig', () => crowd({}, ['Ann', 'Bo'])],
  ...games.map(({ id }): [string, () => Show] => [id, () => playing(id)]),
];

describe('a new phone that says “That’s me”', () => {
  test.each(SCENES)('gets the seat in %s with one key, and nothing else changes', (_, begin) => {
    const show = begin();
    const { people, play, past } = show.room;
    expect([show.tryClaim(' ann ', 'new'), holder(show, 'new')]).toEqual([null, undefined]);
    show.now += READ;
    show.play('y');
    expect(show.room.people).toEqual(people.with(0, { ...people[0], phone: 'new' }));
    expect([show.room.play, show.room.past, asking(show)]).toEqual([play, past, []]);
  });

  test.each([
    ['had no phone', [act('room.addPlayer', { name: 'Di' })], 'Di'],
    ['was removed in mid-game', [act('room.removePlayer', { player: 'p1' })], 'Ann'],
    ['has a bot standing in', [act('room.setBot', { player: 'p1', bot: 'easy' })], 'Ann'],
  ])('plays for someone who %s', (_, steps, name) => {
    const show = playing('pig').play(...steps);
    show.tryClaim(name, 'new');
    show.now += READ;
    expect(holderOf(show.play('y').room, 'new')).toMatchObject({ name, bot: null, removed: false });
  });

  test('is refused with Shift+Y, and the old phone plays on', () => {
    const show = lobby().claim('Ann').play(READ, 'Shift+y');
    expect([show.room.people, asking(show)]).toEqual([lobby().room.people, []]);
    expect(show.attempt('y')?.message).toBe('Nobody is asking for a seat.');
  });

  test('counts once when it asks twice', () => {
    const show = lobby();
    expect([show.tryClaim('Ann', 'new'), show.tryClaim('Ann', 'new'), asking(show)]).toEqual([null, null, ['p1']]);
  });

  test('is told from a rival by its number, and the rival is then refused', () => {
    const show = lobby().claim('Ann', 'Bo');
    show.tryClaim('Ann', 'hers');
    show.play(act('room.approveClaim', numberOf(show, 2)));
    expect([holder(show, 'hers'), asking(show)]).toEqual(['Ann', ['p2']]);
  });

  test('waits through an undo and a crash, and keeps its seat through an undo', () => {
    const show = playing('pig').play('4', '5');
    show.tryClaim('Ann', 'new');
    expect(holder(show.play('Mod+z').crash(5000).play('y', 'Mod+z'), 'new')).toBe('Ann');
  });

  test.each(['room.removePlayer', 'room.forgetPlayer'])('stops asking after %s', (action) => {
    expect(
      asking(
        lobby()
          .claim('Ann', 'Bo')
          .play(act(action, { player: 'p1' })),
      ),
    ).toEqual(['p2']);
  });

  test('shows on the console alone, and without its token', () => {
    const [show, before] = [lobby().claim('Ann'), lobby()];
    expect([show.display, show.audience, show.phone('Ann')]).toEqual([
      before.display,
      before.audience,
      before.phone('Ann'),
    ]);
    expect([asking(show), markersIn(show.operator)]).toEqual([['p1'], []]);
  });
});

describe('no seat is given away by a slip', () => {
  test('of a key that was meant for the request before', () => {
    const show = lobby().claim('Ann', 'Bo').play(READ, 'y', 250);
    expect([show.attempt('y')?.code, asking(show)]).toEqual(['too-late', ['p2']]);
    expect(asking(show.play(READ, 'y'))).toEqual([]);
  });

  test('of a click on a request that has gone', () => {
    const show = lobby().claim('Ann', 'Bo');
    const approve = act('room.approveClaim', numberOf(show, 0));
    expect([show.play(approve).attempt(approve)?.code, asking(show)]).toEqual(['too-late', ['p2']]);
  });

  test('of following the suggestions', () => {
    expect(asking(playing('pig').claim('Ann').followSuggestions(READ))).toEqual(['p1']);
  });

  test.each([
    [{ keys: { 'pig.hold': ['y'] }, chains: [] }],
    [{ keys: {}, chains: [{ key: 'y', controls: ['pig.hold'] }] }],
  ])('of a host who has bound Y to something else: %j', (bindings) => {
    const show = lobby().play(act('room.setPreferences', { bindings })).claim('Ann').play(READ);
    expect([show.attempt('y')?.code, findClashes(bindings, controls)]).toEqual(['unknown-action', []]);
    expect(show.operator.actions.find(({ id }) => id === 'room.approveClaim')?.keys).toEqual([]);
  });
});

test('the key works after the machine’s clock has been put back', () => {
  expect(asking(lobby().claim('Ann').crash(-3_600_000).play('y'))).toEqual([]);
});

describe('requests are refused', () => {
  test('for a name that nobody has', () => expect(lobby().tryClaim('Di')?.code).toBe('unknown-player'));

  test('once the host has stopped them, which clears those that wait', () => {
    const show = lobby().claim('Ann').play(act('room.allowClaims'));
    expect([asking(show), show.tryClaim('Bo')?.code]).toEqual([[], 'not-allowed']);
    expect(show.play(act('room.allowClaims')).tryClaim('Bo')).toBeNull();
  });

  test('past the limits for a seat and for the room', () => {
    const names = Array.from({ length: MAX_CLAIMS }, (_, place) => `Fan ${place}`);
    const show = lobby().join(...names);
    expect(
      show
        .fork()
        .claim(...Array(MAX_CLAIMS_A_SEAT).fill('Ann'))
        .tryClaim('Ann')?.code,
    ).toBe('not-now');
    expect(show.claim(...names).tryClaim('Ann')?.code).toBe('not-now');
    expect(new Set(show.operator.claims.waiting.map(({ number }) => number)).size).toBe(MAX_CLAIMS);
  });
});

describe('a new phone that joined under another name', () => {
  test.each(SCENES.filter(([name]) => name !== 'a locked room'))('can be handed the seat in %s', (_, begin) => {
    const show = begin();
    show.tryJoin('Spare', 'new');
    expect(show.operator.players.at(-1)).toMatchObject({ name: 'Spare', spare: true });
    show.play(act('room.handOver', { player: 'p1', to: show.id('Spare') }));
    expect(holder(show, 'new')).toBe('Ann');
    expect(show.display.players.map(({ name }) => name)).not.toContain('Spare');
  });

  test('is not one that a game of seats needs', () => {
    expect(playing('pig').operator.players.map(({ spare }) => spare)).toEqual([false, false, false]);
  });
});
