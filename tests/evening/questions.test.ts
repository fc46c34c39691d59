import { describe, expect, test } from 'vitest';
import { evening, order, round } from '../support/evening';
import { pack } from '../support/pack';
import { act, Show, times } from '../support/show';

const choose = (choice: object) => act('room.chooseQuestions', choice);
const start = (game: string, options = {}) => act('room.startGame', { game, options });
const named = (name: string, count: number) =>
  Array.from({ length: count }, (_, n) => ({ text: `${name} ${n + 1}`, answer: 'Yes' }));
const asking = (show: Show) => show.operator.game.question?.text;

describe('E5: as in the file', () => {
  const OPTIONS = [undefined, ['Yes', 'No'], ['No', 'Never', 'Yes'], ['No', 'Never', 'Maybe', 'Yes']];
  const sheet = named('What colour is flag', 11).map((question, n) => ({ ...question, options: OPTIONS[n % 4] }));
  const lobby = (questions = sheet) =>
    evening(undefined, { file: questions }).play(act('room.setUpGame', { game: 'buzzer' }), choose({ order: 'file' }));

  test('means that order, with every option under its own letter', () => {
    const show = lobby().play('n');
    const cards = times(10, 0).map(() => {
      const { text, options } = show.play('Enter').display.game.card;
      show.play('a');
      return { text, options };
    });
    expect(cards).toEqual(sheet.slice(0, 10).map(({ text, options = [] }) => ({ text, options })));
  });

  test.each([
    [11, null],
    [10, null],
    [9, 'Too few questions for this show: 9 of 10.'],
  ])('warns of a shortage only when there is one: %i for 10', (count, warning) => {
    expect(lobby(sheet.slice(0, count)).operator.questions.setup.shortage).toBe(warning);
  });

  test('in a prepared round, puts back a question whose showing is undone', () => {
    const show = evening(undefined, { file: sheet }).play(
      order(round('One', { options: {}, questions: { order: 'file' } })),
    );
    expect(asking(show.play('n', 'Enter', 'Mod+z', 'Mod+z', 'n', 'Enter'))).toBe(sheet[0].text);
    expect(asking(show.play('Mod+z', 'Mod+Shift+z', 'a', 'Enter'))).toBe(sheet[1].text);
  });
});

describe('a round’s questions', () => {
  const packs = { file: named('File', 30), a: named('A', 30), b: named('B', 30) };

  test('E16: come back with it, when undo crosses its end and the start of the next', () => {
    const show = evening(undefined, packs).play(choose({ game: 'buzzer', packs: ['a'] }), start('buzzer'), 'Enter');
    show.play(act('room.endGame'), choose({ game: 'chase', packs: ['b'] }), start('chase'), 'Mod+z', 'Mod+z');
    show.site.library.packs = [];
    expect(asking(show.play(act('buzzer.skip')))).toMatch(/^A /);
  });

  test.each([{}, { game: null }])('follow a choice of %j to another game', (game) => {
    const show = evening(undefined, packs).play(
      choose({ ...game, packs: ['a'] }),
      act('room.setUpGame', { game: 'buzzer' }),
    );
    expect([show.operator.questions.setup.choice.packs, asking(show.play('n', 'Enter'))[0]]).toEqual([['a'], 'A']);
  });

  test.each([
    [{}, 'b'],
    [{ game: null }, 'a'],
  ])('that a game has chosen for itself give way only to a choice for every game: %j', (game, kept) => {
    const show = evening(undefined, packs).play(
      choose({ game: 'buzzer', packs: ['b'] }),
      choose({ ...game, packs: ['a'] }),
    );
    expect(show.play(act('room.setUpGame', { game: 'buzzer' })).operator.questions.setup.choice.packs).toEqual([kept]);
  });

  test('are stored only as far as it needs them, and the library has more if it runs on', () => {
    const show = evening(undefined, { file: pack(500, 200) }).play(start('buzzer', { questions: 2 }), 'Enter');
    const seen = new Set(times(30, 0).map(() => asking(show.play('w'))));
    expect([show.room.decks.map(({ questions }) => questions.length), seen.size]).toEqual([[12], 30]);
    expect(seen).not.toContain(undefined);
  });

  test('are dropped once no undo can reach them', () => {
    const show = evening().play(...times(110, start('buzzer'), act('room.endGame')));
    expect(show.room.decks).toHaveLength(101);
  });
});
