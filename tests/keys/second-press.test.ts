import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { confirmationOf } from '@/lib/keys/confirm';
import { DOUBLE_PRESS } from '@/lib/timing/time';
import { buzz, open, scores, SETTLED, WRONG } from '../buzzer/round';
import { SPACE, start as startChase } from '../chase/rounds';
import { crowd, scores as pigScores, start as startPig, typed } from '../pig/table';
import { deskAt, stubPage } from '../support/desk';
import { evening, order } from '../support/evening';
import { overRandomPlay, overRandomRooms } from '../support/random-play';
import { act, controls, type Show } from '../support/show';
import { subjects } from '../support/subjects';

beforeAll(stubPage);
afterAll(() => vi.unstubAllGlobals());

/** Presses a key on the console's own desk, each time this long after the last, which has been answered by then. */
async function press(show: Show, key: string, ...gaps: number[]) {
  const at = deskAt(show);
  for (const gap of [0, ...gaps]) {
    at.key(key, gap);
    await at.answer();
  }
  return at;
}

const slides = () =>
  evening().play(
    act('room.setPreferences', { ceremony: false }),
    order(...['One', 'Two'].map((title) => ({ kind: 'slide', title, text: '' }))),
  );

test('a doubled N skips no item, and a later one goes on', async () => {
  const [doubled, meant] = [slides(), slides()];
  const { desk } = await press(doubled, 'n', DOUBLE_PRESS - 1);
  await press(meant, 'n', DOUBLE_PRESS);
  expect([doubled.display.slide.title, meant.display.slide.title]).toEqual(['One', 'Two']);
  expect(desk.state.getState().message.text).toBe('A double press counts once.');
});

test('a key that is pressed again while the link is slow counts once', async () => {
  const show = slides();
  const { key, answer } = deskAt(show);
  key('n');
  key('n', 2000);
  await answer();
  expect(show.display.slide.title).toBe('One');
});

test('a doubled Wrong marks one person wrong', async () => {
  const show = open({ penalty: 5 }).play(buzz('Ann'), 10, buzz('Bo'), SETTLED);
  await press(show, WRONG, 250);
  expect(scores(show)).toEqual([-5, 0, 0, 0]);
});

test('every quick press of a tally counts', async () => {
  const show = startChase().play(SPACE);
  await press(show, 'ArrowRight', 50, 50, 50);
  expect(show.operator.game.round.answers).toBe(4);
});

test('a doubled 1 busts one player, but two dice can show the same', async () => {
  const [one, two] = [startPig(), startPig({ dice: 2 })];
  await press(one, '1', 100);
  await press(two, '5', 100, 100);
  expect([pigScores(one), pigScores(two), two.operator.game.typed]).toEqual(['0 *0+0', '*0+10 0', null]);
});

test('the key that began each round of Pig asks before it leaves the result', async () => {
  const over = () => crowd({ rounds: 1 }).play('1');
  const [hammered, meant, table] = [over(), over(), startPig({ goal: 10 }).play(...typed('55h'))];
  await press(hammered, 'n', 250, 250);
  await press(meant, 'n', DOUBLE_PRESS);
  await press(table, 'n');
  expect([hammered, meant, table].map(({ operator }) => operator.scene)).toEqual([
    'pig.over',
    'pig.rolling',
    'pig.turn',
  ]);
});

test('a click on a name belongs to the roll that was on the screen', async () => {
  const show = crowd().play('4');
  const { desk, answer } = deskAt(show);
  void desk.act('pig.sitFor', { player: 'p1' });
  show.play(6000, '5');
  await answer();
  expect(desk.state.getState().message.text).toBe('Too late: the show has moved on.');
});

describe.each(subjects)('in random play of $game', (subject) => {
  /** For each control, the first show in which it could be used in each scene, with each suggestion. */
  const chances = new Map();
  beforeAll(() =>
    overRandomRooms(subject, (show) => {
      for (const action of show.operator.actions.filter(({ params }) => params !== undefined)) {
        const control = controls.find(({ id }) => id === action.control);
        const ownGame = control.game || action.suggested;
        const place = [
          action.control,
          action.repeats,
          show.operator.scene,
          ownGame && show.suggestions[0]?.label,
        ].join();
        // Pressing twice is how a confirmation is given.
        if (!chances.has(place) && !confirmationOf(control, show.operator.scene))
          chances.set(place, { show: show.fork(), action });
      }
    }),
  );

  const offered = (show: Show, control: string) => show.operator.actions.find((action) => action.control === control);

  test('any key that is doubled does what one press does, unless it is still the same tally', async () => {
    let doubled = 0;
    for (const { show, action } of chances.values()) {
      for (const key of action.keys) {
        const [once, twice] = [show.fork(), show.fork()];
        const [{ sent: first }, { sent }] = [await press(once, key), await press(twice, key, 250)];
        // The key can belong to another control here.
        if (first[0] !== action.id) continue;
        const next = offered(once, action.control);
        doubled++;
        if (!next?.repeats) expect(twice.room, action.control).toEqual(once.room);
        else expect(sent, action.control).toEqual([action.id, action.id]);
        // A tally that went on to name someone or something else would be a second press landing on them.
        if (next?.repeats && !/undo|redo/.test(action.id))
          expect([next.label, next.params]).toEqual([action.label, action.params]);
      }
    }
    expect(doubled).toBeGreaterThan(10);
  });

  test('a second click, made before the first is answered, never acts on another turn or another label', async () => {
    for (const { show, action } of chances.values()) {
      const [once, twice] = [show.fork(), show.fork()];
      for (const [one, clicks] of [
        [once, 1],
        [twice, 2],
      ] as const) {
        const { click, answer } = deskAt(one);
        for (let made = 0; made < clicks; made++) click(action.control);
        await answer();
      }
      const next = offered(once, action.control);
      const movedOn = once.room.moment !== show.room.moment || next?.label !== action.label;
      if (movedOn && !next?.repeats) expect(twice.room, action.control).toEqual(once.room);
    }
    expect(chances.size).toBeGreaterThan(10);
  });

  test('a phone’s press that is sent again makes no second move', () => {
    overRandomPlay(subject, (show, { before, move, refusal }) => {
      if (!move?.by || refusal) return;
      const again = show.fork();
      again.attempt({ ...move, moment: before.moment });
      expect(again.room.moment, move.action).toBe(show.room.moment);
    });
  });

  test('a program that sends no moment is never too late', () => {
    for (const { show, action } of chances.values()) {
      const sent = (moment?: null) => show.fork().attempt({ ...act(action.id, action.params), moment });
      expect(sent(null), action.control).toEqual(sent());
    }
  });
});
