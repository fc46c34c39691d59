import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, patched } from '@/lib/patch';

const wire = (value) => JSON.parse(JSON.stringify(value));

const field = fc.constantFrom('a', 'b', 'length', '0', '__proto__', 'constructor');
const { view } = fc.letrec((tie) => ({
  view: fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, 0, 1, '', 'x', false), tie('list'), tie('record')),
  list: fc.array(tie('view'), { maxLength: 3 }),
  record: fc
    .array(fc.tuple(field, fc.option(tie('view'), { nil: undefined })), { maxLength: 3 })
    .map(Object.fromEntries),
}));

test('a patch that has crossed the wire turns any view into any other, and leaves the first as it was', () => {
  fc.assert(
    fc.property(view, view, (before, after) => {
      const held = wire(before);
      const patch = diff(before, after);
      expect(patch ? patched(held, wire(patch)) : held).toEqual(wire(after));
      expect(held).toEqual(wire(before));
      expect(diff(wire(after), wire(after))).toBeNull();
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('one arrival in a roster of 500 is a patch of that one, and the rest stay the same objects', () => {
  const players = Array.from({ length: 500 }, (_, id) => ({ id }));
  const patch = diff({ players }, { players: [...wire(players), { id: 'new' }] });
  expect(patch).toEqual({ players: { 500: [{ id: 'new' }], length: [501] } });
  expect(patched({ players }, patch).players[499]).toBe(players[499]);
});
