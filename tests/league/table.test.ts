import { expect, test } from 'vitest';
import { merged, parted } from '@/lib/league/entrants';
import { withNight, withoutNight } from '@/lib/league/league';
import { leagueCsv, tableOf } from '@/lib/league/table';
import { nameKey } from '@/lib/room/people/names';
import { english } from '../support/language';

const LEAGUE = { name: 'Winter', best: null, nights: [], merges: [] };

/** Each score is "name points". Entrants are p1, p2 and so on. */
const night = (code, ...scores) => ({
  code,
  title: '',
  date: Date.UTC(2026, 0, 15, 12),
  scores: scores.map((score, at) => {
    const [, name, points] = /^(.*) (\S+)$/.exec(score);
    return { id: `${code}:p${at + 1}`, name, key: nameKey(name), points: Number(points) };
  }),
});

const lines = (league, nights) =>
  tableOf(league, nights).map(({ place, name, points }) => `${place} ${name} ${points}`);

const SEASON = [
  night('A', 'Owls 10', 'Bats 30'),
  night('B', 'OWLS 20.5', 'Cats 5'),
  night('C', 'Owls 15', 'Bats 15.5'),
];

test.each([
  [null, ['1 Owls 45.5', '1 Bats 45.5', '3 Cats 5']],
  [2, ['1 Bats 45.5', '2 Owls 35.5', '3 Cats 5']],
  [1, ['1 Bats 30', '2 Owls 20.5', '3 Cats 5']],
  [9, ['1 Owls 45.5', '1 Bats 45.5', '3 Cats 5']],
])('E14: with the best %s, nights add up by name', (best, table) =>
  expect(lines({ ...LEAGUE, best }, SEASON)).toEqual(table),
);

test('E14: a row says which nights were missed, and which do not count', () =>
  expect(tableOf({ ...LEAGUE, best: 1 }, SEASON)[0]).toMatchObject({ rounds: [30, null, 15.5], dropped: [2] }));

const SPELT = [
  night('A', 'Owls 1', 'Bats 8'),
  night('B', 'The Owls 2'),
  night('C', 'Owlz 4'),
  night('D', 'The Owls 16'),
];

test('E14: a merge keeps the chosen name, holds for later nights, and outlasts a night', () => {
  const league = merged(LEAGUE, SPELT.slice(0, 2), 'B:p1', 'A:p1');
  expect(lines(league, SPELT)).toEqual(['1 Owls 19', '2 Bats 8', '3 Owlz 4']);
  const later = merged(LEAGUE, SPELT, 'B:p1', 'A:p1');
  expect(lines(withoutNight(later, 'B'), SPELT.toSpliced(1, 1))[0]).toBe('1 Owls 17');
});

test('E14: parting one spelling of three leaves the other two merged', () => {
  const league = merged(merged(LEAGUE, SPELT, 'B:p1', 'A:p1'), SPELT, 'C:p1', 'D:p1');
  expect(lines(league, SPELT)).toEqual(['1 Owls 23', '2 Bats 8']);
  expect(lines(parted(league, SPELT, 'D:p1'), SPELT)).toEqual(['1 The Owls 18', '2 Bats 8', '3 Owls 5']);
});

test('E14: two rows of one night that are one entrant’s are one night’s points', () => {
  const nights = [night('A', 'Ann 3', 'Anne 4'), night('B', 'Ann 5')];
  expect(lines(merged({ ...LEAGUE, best: 1 }, nights, 'A:p2', 'A:p1'), nights)).toEqual(['1 Ann 7']);
});

test('E14: a new room with an old one’s code takes over none of its merges', () => {
  const league = merged({ ...LEAGUE, nights: [{ code: 'B', stamp: 'old' }] }, SPELT.slice(0, 2), 'B:p1', 'A:p1');
  expect(withNight(league, { code: 'B', stamp: 'old' })).toBe(league);
  expect(withNight(league, { code: 'B', stamp: 'new' })).toMatchObject({ nights: [{ stamp: 'new' }], merges: [] });
});

test('E14: the export has each night, and a name stays text', () =>
  expect(leagueCsv({ ...LEAGUE, best: 1 }, [night('A', '=1+1 -2'), night('B', 'Zoë 2.5')], english)).toBe(
    `\ufeff"Place","Name","2026-01-15 A","2026-01-15 B","Total of the best 1"\r\n1,"Zoë",,2.5,2.5\r\n2,"'=1+1",-2,,-2\r\n`,
  ));
