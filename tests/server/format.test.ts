import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newRoom } from '@/lib/room/room';
import { commitOf, withCommit } from '@/server/store/format';
import { placeOf } from '@/lib/room/people/roster';
import { lineUp } from '../buzzer/round';
import { locking } from '../chase/rounds';
import { crowd, from } from '../pig/table';
import { pack } from '../support/pack';
import { act, Show } from '../support/show';

const { site } = new Show();

// Two versions of each, since an undo lets a later entry take an earlier one's serial.
const entries = Array.from({ length: 8 }, (_, serial) => ['a', 'b'].map((entry) => ({ serial: serial + 1, entry })));
const log = fc.tuple(...entries.map((both) => fc.constantFrom([], [both[0]], [both[1]]))).map((some) => some.flat());
const asked = fc.array(fc.constantFrom('x', 'y', 'z'), { maxLength: 4 });
const empty = newRoom('BCDF');
const room = fc.record({ log, asked }).map((lists) => ({ ...empty, ...lists }));

test('a commit turns any lists into any others, and writes only what differs', () => {
  fc.assert(
    fc.property(room, room, (before, after) => {
      const commit = commitOf(before, after, 0);
      expect(withCommit(before, commit, site)).toEqual(after);
      const changed = [
        ...after.log.filter((entry) => !before.log.includes(entry)),
        ...after.asked.filter((key, place) => key !== before.asked[place]),
      ];
      expect(commit.put.map(({ json }) => JSON.parse(json))).toEqual(changed);
    }),
    { seed: 1, numRuns: 500 },
  );
});

const written = (before, after) => commitOf(before, after, 0).put.map(({ kind, place }) => `${kind} ${place}`);

test.each([
  ['a vote', () => locking().join('Fan', 'Pal'), (by) => ({ ...act('chase.vote', { letter: 'A' }), by }), 'submitted'],
  ['a hold', () => crowd({}, ['Ann', 'Fan', 'Pal']).play('5'), (by) => from(by, 'sit'), 'submitted'],
  [
    'a pick',
    () => lineUp({ teams: 2 }, ['Fan', 'Pal']),
    (by) => ({ ...act('buzzer.joinTeam', { team: 1 }), by }),
    'person',
  ],
])('%s writes that person’s part, and nobody else’s', (_, begin, press, kind) => {
  const show = begin().play(press('Pal'));
  const { room } = show;
  expect(written(room, show.play(press('Fan')).room)).toEqual([`${kind} ${placeOf(show.id('Fan'))}`]);
});

test('a round of two questions stores little, however long the library is', () => {
  const { room } = lineUp({ questions: 2 }, undefined, pack(2000, 500)).followSuggestions(0);
  const { head, put } = commitOf(newRoom(room.code), room, 0);
  expect(head.length + put.reduce((sum, { json }) => sum + json.length, 0)).toBeLessThan(12_000);
});

test('a crowd’s game is stored with its people as runs, and comes back in their order', () => {
  const show = lineUp(
    {},
    Array.from({ length: 30 }, (_, place) => `Guest ${place}`),
  );
  const ids = show.room.play.seats.player;
  fc.assert(
    fc.property(fc.shuffledSubarray(ids), (players) => {
      const play = { ...show.room.play, seats: { player: players }, state: { ...show.room.play.state, players } };
      const room = { ...show.room, play, past: [{ serial: 1, rolled: false, play }] };
      expect(withCommit(empty, commitOf(empty, room, 0), site)).toEqual(room);
    }),
    { seed: 1, numRuns: 50 },
  );
  expect(commitOf(empty, show.room, 0).put.find(({ kind }) => kind === 'play').json).not.toContain('"p17"');
});
