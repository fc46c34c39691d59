import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newRoom } from '@/lib/room/room';
import { commitOf, withCommit } from '@/server/store/format';
import { evening, order } from '../support/evening';
import { act, Show } from '../support/show';

const among = fc.constantFrom;
const person = among('p1', 'p2', 'p3', 'p4', 'p5');
const team = among('t1', 't2', 't3');
const id = among('i1', 'i2', 'i3');

const item = fc.oneof(
  { weight: 1, arbitrary: among({ kind: 'slide' }, { kind: 'interval' }, { kind: 'standings', reveal: true }) },
  {
    weight: 3,
    arbitrary: fc
      .tuple(
        among(
          { game: 'buzzer', options: { questions: 1 }, questions: { order: 'file' } },
          { game: 'buzzer', options: { questions: 1, teams: 2 } },
          { game: 'buzzer', options: { questions: 1, teams: 0 } },
          { game: 'paper' },
          { game: 'pig', options: { goal: 10 } },
          { game: 'pig', options: { mode: 'everyone', rounds: 1 } },
          { game: 'chase', options: { startAt: { round: 'chaserRound', headStart: 1, amount: 100 } } },
        ),
        among({ who: 'everyone' }, { who: 'everyone' }, { who: 'picked' }, { who: 'top', count: 2 }),
        among('scores', 'places', 'none'),
      )
      .map(([round, entrants, counts]) => ({ ...round, entrants, counts })),
  },
);

const command = (action: string, params: object) => fc.record(params).map((values) => act(action, values));
const pressed = (action: string, params: object) =>
  fc.tuple(command(action, params), person).map(([move, id]) => ({ ...move, by: { role: 'player', id } }));

/** None of these may move a place or a point that a finished round has given. */
const harmless = fc.oneof(
  command('room.removePlayer', { player: person }),
  command('room.placePlayer', { player: person, team }),
  command('room.setTeams', { count: among(0, 2, 3), joining: among('chosen', 'dealt') }),
  command('room.removeTeam', { team }),
  command('room.dealTeams', {}),
  command('room.seatPlayer', { player: person, seat: among(null, 'player', 'contestant', 'chaser') }),
  command('room.skipItem', { item: id, on: fc.boolean() }),
  command('room.setRunningOrder', { items: fc.array(item, { minLength: 1, maxLength: 3 }) }),
  pressed('room.joinTeam', { team }),
  pressed('room.playJoker', { round: id }),
);

const step = fc.oneof(
  { weight: 12, arbitrary: fc.constant('suggested') },
  { weight: 4, arbitrary: among(act('room.undo'), act('room.undo'), act('room.redo')) },
  { weight: 2, arbitrary: command('buzzer.setScore', { side: fc.nat(2), score: fc.nat(3) }) },
  { weight: 1, arbitrary: command('room.setLanguage', { language: among('en', 'de') }) },
  { weight: 5, arbitrary: harmless.map((move) => ({ ...move, harmless: true })) },
);

const records = ({ room }: Show) => room.played.map(({ record }) => record ?? null);

function viewsOf(show: Show) {
  const { operator, display, audience } = show;
  // Shortages are counted only between rounds, on purpose.
  const evening = operator.game ? { ...operator.evening, shortages: null } : operator.evening;
  return [{ ...operator, evening }, display, audience, show.phone('Ann'), show.phone('Ed')];
}

function suggest(show: Show) {
  const [first] = show.suggestions;
  show.play(first ? act(first.id, first.params) : 0, 7000);
}

test('in random evenings, records stand, the store and fresh views agree, undo and redo cancel, and suggestions reach the end', () => {
  let recorded = 0;
  const script = [fc.array(item, { minLength: 2, maxLength: 5 }), fc.array(step, { maxLength: 60, size: 'max' })];
  const property = fc.property(...script, (items, steps) => {
    const show = evening(['Ann', 'Bo', 'Cy', 'Di', 'Ed']).play(order(...items), act('room.allowJokers', { on: true }));
    let [saved, stored] = [newRoom('BCDF'), newRoom('BCDF')];
    for (const one of steps) {
      const before = records(show);
      if (one === 'suggested') suggest(show);
      else show.attempt(one);
      if (one.harmless) expect(records(show)).toEqual(before);

      // A copy shares nothing with the room, so its views are built afresh.
      expect(viewsOf(show)).toEqual(viewsOf(show.fork(structuredClone(show.room))));

      stored = withCommit(stored, commitOf(saved, show.room, 0), show.site);
      saved = show.room;
      expect(stored).toStrictEqual(show.room);
      expect(JSON.stringify([show.display, show.audience, show.phone('Ann')])).not.toMatch(/undefined|NaN/);

      if (show.room.past.length === 0) continue;
      const { evening } = show.fork().play(act('room.undo'), act('room.redo')).operator;
      expect([evening.played, evening.standings]).toEqual([
        show.operator.evening.played,
        show.operator.evening.standings,
      ]);
    }
    for (let sent = 0; show.room.play || show.room.upcoming.some(({ skipped }) => !skipped); sent++) {
      expect(sent, show.operator.hint).toBeLessThan(400);
      suggest(show);
    }
    recorded += records(show).filter(Boolean).length;
  });
  const { PLAY_SEED = 1, PLAY_SCALE = 1 } = process.env;
  fc.assert(property, { seed: Number(PLAY_SEED), numRuns: 60 * Number(PLAY_SCALE) });
  expect(recorded).toBeGreaterThan(60);
});
