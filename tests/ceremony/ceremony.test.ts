import { describe, expect, test } from 'vitest';
import { games } from '@/lib/games';
import { findClashes } from '@/lib/keys/resolve';
import { act, controls, Show, times } from '../support/show';

const start = (game = 'chase', options = {}) => act('room.startGame', { game, options, ceremony: true });
const NEXT_ITEM = act('room.nextItem', { ceremony: true });
const UNDO = 'Mod+z';

const lobby = () => new Show().join('Ann', 'Bo', 'Zed');
const titles = () => lobby().play(start());
const building = () => titles().play('Escape');
const OUT_OF_TIME = [' ', 61_000];

function on(show: Show) {
  const scene = show.display.ceremony;
  return scene && ('who' in scene ? `${scene.kind} ${scene.who.name}` : scene.kind);
}

/** What is on before each press of the next key, until nothing is. */
function watch(show: Show) {
  const seen = [];
  for (; on(show); show.play('n')) seen.push(on(show));
  return seen;
}

describe('the opening', () => {
  test('is the titles, and then each contestant in turn', () => {
    const show = titles();
    expect(show.cues).toEqual(['titles']);
    expect(watch(show)).toEqual(['titles', 'introduction Ann', 'introduction Bo']);
    expect(show.suggestions[0].id).toBe('chase.toggleClock');
  });

  test.each(games.map(({ id }) => id))('of %s is absent unless it is asked for, and so is its closing', (game) => {
    const show = lobby().play(act('room.setUpGame', { game }));
    const [{ id, params }] = show.suggestions;
    expect(show.play(act(id, params)).room.ceremony).toBeNull();
  });

  test.each(games.map(({ id }) => id))('leaves %s as it would have begun without one', (game) => {
    const plain = lobby().play(act('room.startGame', { game }));
    const show = lobby().play(start(game));
    expect(watch(show)[0]).toBe('titles');
    expect([show.room.play, show.suggestions]).toEqual([plain.room.play, plain.suggestions]);
  });

  test('introduces no crowd, no bot and nobody who has been removed', () => {
    expect(watch(lobby().play(start('buzzer')))).toEqual(['titles']);
    const show = lobby().play(act('room.addPlayer', { name: 'Tin', bot: 'easy' }), start('pig'));
    show.play(act('room.removePlayer', { player: show.id('Bo') }));
    expect(watch(show)).toEqual(['titles', 'introduction Ann', 'introduction Zed']);
  });

  test.each([['Escape'], [' ']])('gives way at once to %j, and undo brings it back', (key) => {
    const show = titles().play('n', key);
    expect(on(show)).toBeNull();
    expect(on(show.play(UNDO))).toBe('introduction Ann');
    expect(on(show.play(UNDO))).toBe('titles');
    expect(show.play(UNDO).room).toMatchObject({ play: null, ceremony: null });
    expect(on(show.play(...times(2, 'Mod+Shift+z')))).toBe('introduction Ann');
  });

  test('gives the host each contestant’s line to read', () => {
    const show = lobby().play({ action: 'room.setLine', params: { line: 'A baker' }, by: 'Ann' }, start(), 'n');
    expect(show.operator.hint).toBe('The room meets Ann: “A baker”. 1 more to come.');
  });

  test('is where it was after a crash', () => expect(on(titles().play('n').crash(5000))).toBe('introduction Ann'));

  test('keeps phones and bots waiting', () => {
    const show = lobby().play(act('room.setBot', { player: 'p1', bot: 'easy' }), start('pig'));
    expect(show.wakeTime).toBeNull();
    expect(show.attempt({ action: 'pig.roll', by: 'Bo' })?.message).toBe('The show is paused.');
    expect(show.play(60_000, 'Escape').wakeTime).toBeGreaterThan(show.now);
  });

  test('is asked for by a clicker too, which goes through it', () => {
    const click = act('room.next', { ceremony: true });
    expect(on(lobby().play(click, 1000, click))).toBe('introduction Ann');
    expect(on(lobby().play(act('room.next')))).toBeNull();
  });

  test('goes with its game', () => expect(titles().play('x', 'x').room.ceremony).toBeNull());
});

describe('the Chaser', () => {
  const told = (show: Show) => JSON.stringify([show.display, show.audience, show.phone('Ann')]);

  test('is known only to the console and their own phone until the walk-on', () => {
    const show = titles();
    for (const step of ['n', 'n', 'n', ' ', 'ArrowRight', 61_000]) {
      expect(told(show.play(step))).not.toMatch(/Zed|"p3"/);
    }
    expect(show.operator.game.chaser.name).toBe('Zed');
    expect(show.phone('Zed').seat.id).toBe('chaser');
    show.play('n');
    expect([on(show), show.cues]).toEqual(['walkOn Zed', ['chaserReveal']]);
    expect(told(show.play(UNDO))).not.toContain('Zed');
    expect(show.play('n', 'n').audience.game).toMatchObject({ chaser: { name: 'Zed' }, round: { phase: 'offers' } });
  });

  test('is not known to be a computer, which makes no offer until it has walked on', () => {
    const show = lobby().play(act('room.seatComputer', { bot: 'easy' }), start(), 'Escape');
    expect(show.audience.game.computer).toBeNull();
    show.play(...OUT_OF_TIME, 'n', 60_000);
    expect(show.audience.game).toMatchObject({ computer: 'easy', round: { offers: null } });
    expect(show.play('n', 60_000).audience.game.round.offers).not.toBeNull();
  });

  test('walks on early at the fanfare’s key, which stops the clock, and only once', () => {
    const show = building().play(' ', 1000, 'q');
    expect([on(show), show.wakeTime]).toEqual(['walkOn Zed', null]);
    expect(on(show.play('n', ...OUT_OF_TIME, 'n'))).toBeNull();
  });

  test('follows the introductions in a game that starts at the board', () => {
    const show = lobby().play(start('chase', { startAt: { round: 'headToHead' } }));
    expect(told(show.play('n', 'n'))).not.toContain('Zed');
    expect(watch(show)).toEqual(['introduction Bo', 'walkOn Zed']);
  });
});

/** Ann is right first, Bo is right soonest, and Zed is sooner still but wrong. */
function playBuzzers(show: Show) {
  const buzz = (by: string) => ({ action: 'buzzer.buzz', by });
  show.link({}).play('n', ' ', 900, buzz('Ann'), 500, 'ArrowRight');
  show.play('n', ' ', 700, buzz('Ann'), 500, 'ArrowRight');
  return show.play('n', ' ', 100, buzz('Zed'), 150, buzz('Bo'), 500, 'ArrowLeft', 'ArrowRight', 'n');
}

describe('the closing', () => {
  const finished = () => playBuzzers(lobby().play(start('buzzer', { questions: 3 }), 'n'));

  test('waits for the host, and is the podium, the credits and then the lobby', () => {
    const show = finished();
    expect([on(show), show.suggestions[0].label]).toEqual([null, 'Show the podium']);
    const { steps } = show.play('n').display.ceremony;
    expect(steps.map(({ place, entrants }) => [place, entrants.map(({ name }) => name)])).toEqual([
      [1, ['Ann']],
      [2, ['Bo']],
    ]);
    expect(show.play('n').display.ceremony.highlights).toMatchObject([
      { title: 'Quickest buzz', who: { name: 'Bo' }, detail: '0.25 s' },
    ]);
    expect(show.play('n').room).toMatchObject({ play: null, ceremony: null });
    expect(on(show.play(UNDO))).toBe('credits');
  });

  test('mentions nobody who has been removed', () => {
    const show = finished().play('n', 'n', act('room.removePlayer', { player: 'p2' }));
    expect(show.display.ceremony.highlights).toEqual([]);
  });

  test('has no podium when nobody scored', () => {
    const show = lobby().play(start('buzzer', { questions: 1 }), 'n', 'n', 'a', 'n', 'n');
    expect(watch(show)).toEqual(['credits']);
  });

  test('of a Chase has the closest escape and the best Cash Builder, which a saved game keeps', () => {
    const show = building();
    for (const [answers, offer] of [
      [2, '3'],
      [5, '2'],
    ]) {
      show.play(' ', ...times(answers, 'ArrowRight'), 61_000, 'n', ...(offer === '3' ? ['n'] : []), 'Enter', offer);
      while (!show.audience.game.round.outcome) {
        const right = 'ABC'.indexOf(show.operator.game.secrets.turn.correct);
        show.play('Enter', 'Enter', '4', '6', '123'[right], '5');
        if (!show.audience.game.round.outcome) show.play('789'[right], 'Enter');
      }
      show.play('n');
    }
    show.play('a', ' ', 121_000, 'n', ' ', 121_000);
    const loaded = lobby().play(act('room.loadGame', { file: show.save() }));
    expect(loaded.room.log.map(({ entry }) => entry)).toEqual(show.room.log.map(({ entry }) => entry));
    const { steps } = show.play('n').display.ceremony;
    expect(steps.map(({ entrants }) => entrants.map(({ name }) => name))).toEqual([['Ann', 'Bo']]);
    const { highlights } = show.play('n').display.ceremony;
    expect(highlights.map(({ title, who, detail }) => `${title}: ${who.name}, ${detail}`)).toEqual([
      'Closest escape: Bo, Home by 4 steps',
      'Best Cash Builder: Bo, £12.50',
      'Most brought home: Bo, £12.50',
    ]);
  });

  test('of a quiz has the quickest right answer and the longest run', () => {
    const show = lobby().play(start('quiz', { questions: 3, seconds: 30 }), 'n');
    for (const wait of [3000, 1200, 2000]) {
      while (!show.operator.scene.endsWith('open')) show.play(act('quiz.next'));
      const { question } = show.room.play.state.asked[show.room.play.state.at];
      show.play(
        wait,
        { action: 'quiz.answer', params: { answer: question.answer }, by: 'Bo' },
        act('quiz.close'),
        1000,
      );
    }
    expect(show.followSuggestions(0).play('n', 'n').display.ceremony.highlights).toMatchObject([
      { title: 'Quickest answer', who: { name: 'Bo' }, detail: '1.2 s' },
      { title: 'Longest run', who: { name: 'Bo' }, detail: '3 right in a row' },
    ]);
  });

  test('of a duel of Pig has the biggest hold', () => {
    const show = new Show().join('Ann', 'Bo').play(start('pig', { goal: 10 }), 'Escape');
    show.loadDice(4, 6, 6).play(' ', 'h', ' ', ' ', 'h', 'n', 'n');
    expect(show.display.ceremony.highlights).toMatchObject([{ who: { name: 'Bo' }, detail: '12 points' }]);
  });
});

describe('a running order', () => {
  const items = [
    { kind: 'slide', title: 'Rules' },
    { game: 'buzzer', options: { questions: 3 } },
    { kind: 'standings', reveal: true },
  ];
  const planned = (list = items) => lobby().play(act('room.setRunningOrder', { items: list }));

  test('has titles before its first item alone, and closes once its last is revealed', () => {
    const show = planned().play(NEXT_ITEM);
    expect(watch(show)).toEqual(['titles']);
    expect(show.display.slide.title).toBe('Rules');
    expect(on(show.play(NEXT_ITEM))).toBeNull();
    expect(playBuzzers(show).suggestions[0].id).toBe('room.endGame');
    show.play(act('room.endGame'), NEXT_ITEM);
    expect(show.attempt(act('room.nextScene'))?.code).toBe('not-now');
    show.play(...times(3, 'Shift+v'), 'n');
    expect(show.display.scores).toBeNull();
    expect(show.display.ceremony.steps[0].entrants).toMatchObject([{ name: 'Ann', figure: '20 points' }]);
    expect(show.play('n').display.ceremony.highlights).toMatchObject([{ title: 'Quickest buzz' }]);
    expect(show.play('n').suggestions).toEqual([]);
  });

  test('shows its first round’s card after the titles, however long they ran', () => {
    const show = planned(items.slice(1)).play(NEXT_ITEM, 60_000, 'n');
    expect(show.display.titleCard.until).toBeGreaterThan(show.now);
  });

  test('has none for a program that follows the suggestions', () => {
    const show = planned();
    for (let first; ([first] = show.suggestions)[0]; show.play(act(first.id, first.params), 1000))
      expect(show.room.ceremony).toBeNull();
    expect(show.room.played).toHaveLength(3);
  });
});

describe('keys', () => {
  test.each([
    ['j', 'applause'],
    ['u', 'drumRoll'],
  ])('%s sounds the %s, and is no move', (key, cue) => {
    const show = titles();
    const { room } = show;
    expect([show.play(key).cues, show.room]).toEqual([[cue], room]);
  });

  test.each(['j', 'u', 'n', 'Escape'])('%s stays with what the host has bound it to', (key) => {
    const bindings = { keys: { 'room.mute': [key] }, chains: [] };
    const show = lobby().play(act('room.setPreferences', { bindings }), start('buzzer'));
    const mine = findClashes(bindings, controls).filter(({ between }) =>
      /Scene|applause|drumRoll/.test(between.join()),
    );
    expect(mine).toEqual([]);
    expect(show.operator.actions.filter(({ keys, id }) => keys.includes(key) && id.startsWith('room.'))).toMatchObject([
      { id: 'room.mute' },
    ]);
  });

  test('are the game’s again, with its own refusals, once nothing is on', () => {
    expect(building().attempt('n')?.message).toBe('This round is not over yet.');
  });
});
