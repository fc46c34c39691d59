import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { games } from '@/lib/games';
import { paused } from '@/lib/room/room';
import { labelOf } from '@/lib/room/teams/teams';
import { locking, start as startChase, teamRound } from '../chase/rounds';
import { crowd, scores, start, typed } from '../pig/table';
import { edited } from '../support/edited';
import { markersIn } from '../support/pack';
import { overRandomRooms } from '../support/random-play';
import { seeded } from '../support/seeded';
import { act, Show } from '../support/show';
import { subjects } from '../support/subjects';

const load = (file: unknown, seats?: object) => act('room.loadGame', { file, seats });

/** The display's game, with names in place of ids. */
function seen(show: Show) {
  const names = new Map([
    ...show.room.people.map(({ id, name }) => [id, name] as const),
    ...show.room.teams.map((team) => [team.id, labelOf(team)] as const),
  ]);
  return JSON.parse(JSON.stringify(show.display.game), (_, value) => names.get(value) ?? value);
}

/** Every place in a JSON value, as the keys that lead to it. */
const pathsIn = (value: unknown, path: string[] = []): string[][] =>
  typeof value === 'object' && value
    ? Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])])
    : [];

describe.each(subjects)('in random play of $game', (subject) => {
  test('a game saved at any step resumes in another room, under other ids, and holds no token', () => {
    let steps = 0;
    overRandomRooms(subject, (show) => {
      const { play, people } = show.room;
      // Only the seats travel, so someone removed would come back, and a seat's name may have been taken since.
      if (!play || people.some(({ removed }) => removed) || ++steps % 3) return;
      const file = show.save();
      expect(JSON.stringify(file)).not.toContain('digest');
      const other = new Show([]).play(
        act('room.addPlayer', { name: 'Other', bot: 'easy' }),
        act('room.removePlayer', { player: 'p1' }),
        load(file),
      );
      const { audience } = games.find(({ id }) => id === play.game);
      const state = audience?.forget(play.state) ?? play.state;
      const submissions = audience ? [] : show.room.submissions;
      expect(seen(other)).toEqual(
        seen(show.fork({ ...show.room, submissions, play: paused({ ...play, state }, show.now, show.site) })),
      );
    });
  });

  test('a file with one field spoilt is refused with the game untouched, or else plays to its end', () => {
    const random = seeded(7);
    const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
    let [steps, refused] = [0, 0];
    overRandomRooms(subject, (show) => {
      if (!show.room.play || ++steps % 12) return;
      const file = { ...show.save(), questions: [], asked: [] };
      const spoilt = edited(
        file,
        pick(pathsIn(file)),
        pick([null, undefined, -1, 0, 1, 7, 1e9, '', 'p1', 'p9', true, false, [], {}]),
      );
      const copy = show.fork();
      const refusal = copy.attempt(load(spoilt));
      if (refusal) expect([refusal.code, copy.room, ++refused]).toEqual(['bad-file', show.room, refused]);
      else expect(copy.operator.hint).not.toMatch(/undefined|NaN/);
      if (!refusal && steps % 5 === 0) expect(copy.followSuggestions(25_000).display.game?.finished).toBe(true);
    });
    expect(refused).toBeGreaterThan(20);
  });
});

describe('a saved game', () => {
  const duel = () => start().play(...typed('65h 4'));
  const holders = (show: Show) =>
    show.room.play?.seats.player.map((id) => show.room.people.find((one) => one.id === id)?.name).join();

  test.each([
    ['namesakes, whatever their order', ['Cy', 'bo', 'ANN'], undefined, 'ANN,bo'],
    ['whoever else is there', ['Bo', 'Cy', 'Di'], undefined, 'Cy,Bo'],
    ['new names, when too few are there', ['Cy'], undefined, 'Cy,Bo'],
    ['new names, in an empty room', [], undefined, 'Ann,Bo'],
    ['those whom the operator chooses', ['Ann', 'Bo'], { p1: 'p2' }, 'Bo,Ann'],
    ['a new name beside a namesake', ['Ann', 'Bo'], { p1: null }, 'Ann 2,Bo'],
  ])('hands its seats to %s', (_, names, seats, expected) => {
    const show = new Show().join(...names).play(load(duel().save(), seats));
    expect([holders(show), scores(show)]).toEqual([expected, '11 *0+4']);
  });

  test('brings its bots along, and leaves people their phones', () => {
    const show = new Show().join('Cy', 'Di').play(load(start({}, ['Tin:hard', 'Ann']).save()));
    expect(show.operator.players.map(({ name, bot, seat }) => [name, bot, seat?.place])).toEqual([
      ['Cy', null, 1],
      ['Di', null, undefined],
      ['Tin', 'hard', 0],
    ]);
  });

  test.each(['pig', 'risk'])('of %s is played on by a bot that was picked for an absent friend’s seat', (game) => {
    const file = new Show().join('Ann', 'Bo', 'Cy').play(act('room.startGame', { game })).save();
    const show = new Show().play(act('room.addPlayer', { name: 'Tin', bot: 'easy' })).join('Bo', 'Cy');
    const { past } = show.play(load(file, { p1: 'p1' })).room;
    expect(show.operator.players[0]).toMatchObject({ name: 'Tin', bot: 'easy', seat: { place: 0 } });
    expect(show.play(5000).room.past.length).toBeGreaterThan(past.length);
  });

  test.each([
    ['with a phone', () => new Show().join('Ann', 'Bo')],
    ['without one', () => new Show().play(...['Ann', 'Bo'].map((name) => act('room.addPlayer', { name })))],
  ])('gives its seat back to someone %s whom a bot has since relieved', (_, begin) => {
    const show = begin().play(act('room.startGame', { game: 'pig' }));
    show.play(act('room.setBot', { player: 'p1', bot: 'easy' }), load(show.save()));
    expect(show.operator.players[0]).toMatchObject({ name: 'Ann', bot: null, seat: { place: 0 } });
  });

  test.each([
    [{ p1: 'p1', p2: 'p1' }, 'Nobody can hold two seats.'],
    [{ p1: 'p9' }, 'Nobody in this room has the id "p9".'],
  ])('refuses the seats %j', (seats, message) => {
    expect(new Show().join('Cy').attempt(load(duel().save(), seats))?.message).toBe(message);
  });

  test('replaces the game in hand, and undo brings that back', () => {
    const show = startChase();
    const before = show.room.play;
    expect([show.play(load(duel().save())).operator.scene, show.play('Mod+z').room.play]).toEqual(['pig.turn', before]);
  });

  test('keeps its history, and gives no points again if it was over', () => {
    const won = start({ goal: 10 }).play(...typed('2h 66h'));
    const show = new Show().play(load(won.save()));
    expect([show.display.game?.story, show.operator.players.map(({ points }) => points)]).toEqual([
      won.display.game?.story,
      [0, 0],
    ]);
    expect(new Show().play(load(won.play('Mod+z').save()), 'h').operator.players.map(({ points }) => points)).toEqual([
      1, 5,
    ]);
  });

  test('carries the questions that it needs, and none is asked twice', () => {
    const first = startChase().play('ArrowRight', 'ArrowRight');
    const show = new Show([]).play(load(first.save()), 'ArrowRight', 'ArrowRight');
    expect([show.room.asked.length, new Set(show.room.asked).size, show.operator.questions.threeOption]).toEqual([
      6, 6, 40,
    ]);
    expect(markersIn(duel().save())).toEqual([]);
  });

  test.each([
    [duel, 'format', 'other', 'not a Showcaller saved game'],
    [duel, 'version', 2, 'newer Showcaller'],
    [duel, 'gameVersion', 99, 'newer Showcaller'],
    [duel, 'game', 'chess', 'a game called "chess"'],
    [duel, 'people', undefined, 'damaged. “People” is missing.'],
    [duel, 'people.1.name', 'ann', 'someone twice'],
    [duel, 'people.1.name', ' ', 'Type a name'],
    [duel, 'state.players.1', 'p1', 'two seats'],
    [duel, 'state.players.1', 'p7', 'Nobody in the file'],
    [duel, 'state.totals.0', 100, 'Only the winner'],
    [duel, 'state.current', 2, 'belongs to nobody'],
    [duel, 'history.0.score', 500, '“Score” has to be at most 99.'],
    [crowd, 'state.round', 6, 'number of rounds'],
    [locking, 'state.round.steps.chaser', 6, 'past the contestant'],
    [locking, 'state.round.turn.correct', 'C', 'right letter'],
    [locking, 'questions.100.answer', 'Another', 'not one of the options'],
    [teamRound, 'state.round.finalists', [], 'no finalist'],
  ])('is refused by cause (%#)', (begin, path, value, cause) => {
    const show = begin();
    expect(show.fork().attempt(load(show.save()))).toBeNull();
    expect(show.attempt(load(edited(show.save(), path, value)))).toMatchObject({
      code: 'bad-file',
      message: expect.stringContaining(cause),
    });
  });
});

describe('the files of each format version', () => {
  const folder = new URL('../fixtures/saves/', import.meta.url);
  const files = readdirSync(folder).map((name) => ({
    name,
    file: JSON.parse(readFileSync(new URL(name, folder), 'utf8')),
  }));

  test('cover the current version of every game', () => {
    const kept = files.map(({ file }) => `${file.game} ${file.gameVersion}`);
    expect(kept).toEqual(expect.arrayContaining(games.map(({ id, migrations }) => `${id} ${migrations.length + 1}`)));
  });

  test.each(files)('$name opens and plays to its end', ({ file }) => {
    const show = new Show([]).play(load(file));
    expect(show.operator.players.map(({ name }) => name)).toEqual(file.people.map(({ name }) => name));
    expect(show.followSuggestions(25_000).display.game?.finished).toBe(true);
  });
});
