import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newRoom } from '@/lib/room/room';
import { commitOf, withCommit } from '@/server/store/format';
import { Show } from '../support/show';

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
