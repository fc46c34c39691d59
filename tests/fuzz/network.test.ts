import { expect, test } from 'vitest';
import { games } from '@/lib/games';
import { subjects } from '../support/subjects';
import { longOutage } from './mishaps';
import { playNight } from './night';
import { TWO_SERVERS } from './set-ups';

// FUZZ_NIGHTS plays more nights of each game, from FUZZ_SEED on, and prints what they came to. Three cover the set-ups.
const { FUZZ_SEED = 1, FUZZ_NIGHTS } = process.env;
const NIGHTS = Number(FUZZ_NIGHTS ?? 3);
/** A game plays on until all of these have come about, so that a change to its rules cannot blunt the test. */
const SPARE_NIGHTS = 10;
const MUST_HAPPEN = [
  'accepted from the operator',
  'accepted from the player',
  'refused as too-late',
  'refused as not-saved',
  'refused as no-answer',
  'a half-open link timed out',
  'sockets overlapped',
  'an ack was lost',
  'a counted press was resent',
  'a counted press was resent to a server that had not seen it',
  'a copy arrived after its refusal',
  'killed before a commit',
  'killed after a commit',
];

test.each(games.map(({ id }) => id))(
  '%s loses nothing, doubles nothing and lands nothing late, and its screens agree',
  { timeout: 60_000 * (NIGHTS + 2) },
  async (id) => {
    const subject = subjects.find(({ game }) => game === id);
    const totals = { presses: 0 };
    const missing = () => MUST_HAPPEN.filter((what) => !totals[what]);
    for (let night = 0; night < NIGHTS + (missing().length > 0 ? SPARE_NIGHTS : 0); night++) {
      const { seen, presses } = await playNight(subject, Number(FUZZ_SEED) + night);
      for (const [what, count] of Object.entries({ ...seen, presses })) totals[what] = (totals[what] ?? 0) + count;
    }
    if (FUZZ_NIGHTS) console.log(id, totals);
    expect(missing()).toEqual([]);
  },
);

test('every screen comes back from a long outage of two servers’ database', async () => {
  const { seen } = await playNight(subjects[0], 1, { setUp: TWO_SERVERS, mishaps: [longOutage], steps: 40 });
  expect(seen).toHaveProperty('refused as no-answer');
});

test.each([0, 1, 2])('seed %i plays the same night again', async (seed) => {
  const play = () => playNight(subjects[0], seed, { steps: 15 });
  expect(await play()).toEqual(await play());
});
