import { describe, expect, test } from 'vitest';
import { questionKey, type Question } from '@/lib/questions/question';
import { pack } from '../support/pack';
import { act, Show, times } from '../support/show';

const q = (text: string, more = {}): Question => ({ text, answer: 'Yes', ...more });

const PACKS = {
  file: [q('f1', { category: 'Art', difficulty: 'easy' }), q('f2', { category: 'art', difficulty: 'hard' }), q('f3')],
  own: [q('o1', { category: 'Sport', difficulty: 'easy' }), q('F1'), q('o2')],
};

function lobby(packs: Record<string, Question[]> = PACKS, heard: Question[] = [], seed = 1) {
  const show = new Show([], seed).join('Ann', 'Zed');
  Object.assign(show.site.library, {
    packs: Object.entries(packs).map(([id, questions]) => ({ id, name: id, fromFile: id === 'file', questions })),
    lastAsked: new Map(heard.map((question, night) => [questionKey(question), night + 1])),
  });
  return show;
}

const choose = (choice: object) => act('room.chooseQuestions', choice);

/** The Cash Builder's questions, in the order that they are read. */
function read(show: Show, count = 20) {
  const texts = times(count, 0).map(() => {
    const text = show.operator.game.secrets.questions.current?.text;
    show.play(act('chase.pass'));
    return text;
  });
  return texts.filter(Boolean);
}

describe('the choice of questions', () => {
  test.each([
    [{}, 'f1 f2 f3'],
    [{ packs: ['own'] }, 'o1 F1 o2'],
    [{ packs: ['file', 'own'] }, 'f1 f2 f3 o1 o2'],
    [{ packs: ['own', 'file'] }, 'o1 F1 o2 f2 f3'],
    [{ packs: [] }, ''],
    [{ categories: ['ART'] }, 'f1 f2'],
    [{ categories: [''] }, 'f3'],
    [{ packs: ['file', 'own'], difficulties: ['easy'] }, 'f1 o1'],
    [{ categories: ['Art'], difficulties: ['hard', 'medium'] }, 'f2'],
  ])('%j in file order gives "%s", as the lobby counted', (choice, texts) => {
    const show = lobby().play(choose({ ...choice, order: 'file' }));
    const counted = show.operator.questions.quickFire;
    const asked = read(show.play('n'));
    expect([asked.join(' '), counted]).toEqual([texts, asked.length]);
  });

  test('lists the categories of the chosen packs, whatever their case', () => {
    expect(lobby().operator.questions.setup.categories).toEqual([
      { name: '', count: 1 },
      { name: 'Art', count: 2 },
    ]);
  });

  test('other packs clear the filters, and keep the order', () => {
    const show = lobby().play(choose({ order: 'file', categories: ['Art'] }), choose({ packs: ['own'] }));
    expect(show.operator.questions).toMatchObject({
      quickFire: 3,
      setup: { choice: { order: 'file', categories: null } },
    });
  });

  test.each([
    [{ packs: ['gone'] }, 'There is no pack "gone"'],
    [{ game: 'pig', order: 'file' }, '"pig" is not a game with questions'],
  ])('%j is refused', (choice, why) => expect(lobby().attempt(choose(choice))?.message).toContain(why));

  test('a running game keeps its questions and their order when packs and choices change, and through a save', () => {
    const show = lobby({ file: pack(9, 0) }).play(choose({ order: 'file' }), 'n');
    const resumed = new Show([]).play(act('room.loadGame', { file: show.save() }));
    show.site.library.packs = [];
    show.play(choose({ order: 'shuffled' }));
    const inOrder = pack(9, 0).map(({ text }) => text);
    expect([read(show), read(resumed)]).toEqual([inOrder, inOrder]);
  });
});

describe('questions that earlier rooms drew', () => {
  const all = pack(9, 0);
  const textsOf = (questions: Question[]) => questions.map(({ text }) => text).sort();

  test.each([1, 2, 3])('come after the fresh ones, those heard longest ago first (seed %i)', (seed) => {
    const show = lobby({ file: all }, all.slice(0, 6), seed);
    expect(show.operator.questions.setup.fresh).toBe(3);
    const asked = read(show.play('n'));
    expect(asked.slice(0, 3).sort()).toEqual(textsOf(all.slice(6)));
    expect(textsOf(all.slice(0, 2))).toContain(asked[3]);
    expect(asked).toHaveLength(9);
  });

  test('keep their places in file order', () => {
    expect(read(lobby({ file: all }, all.slice(0, 6)).play(choose({ order: 'file' }), 'n'))).toEqual(textsOf(all));
  });

  // One contestant is expected to need 75, and the round takes ten to spare.
  test.each([30, 90])('are the first to be left out of what a round takes with it, with %i fresh', (fresh) => {
    const long = pack(300, 0);
    const [{ questions }] = lobby({ file: long }, long.slice(0, -fresh)).play('n').room.decks;
    const unheard = new Set(long.slice(-fresh));
    expect([new Set(questions).size, questions.filter((one) => unheard.has(one)).length]).toEqual([
      85,
      Math.min(fresh, 85),
    ]);
  });
});

describe('the warning of short packs', () => {
  const standAlone = (count: number) =>
    Array.from({ length: count }, (_, n) => q(`What colour is flag ${n}?`, { options: ['Yes', 'No', 'Maybe'] }));

  // One contestant: 60 s and twice 120 s at 4 s a question, and one Head to Head.
  test.each([
    [pack(75, 8), null],
    [pack(74, 8), '74 quick-fire of about 75'],
    [pack(75, 7), '7 three-option of about 8'],
    [[], '0 quick-fire of about 75 and 0 three-option of about 8'],
    [pack(0, 200), '0 quick-fire of about 75'],
    [standAlone(83), null],
    [standAlone(82), '74 quick-fire of about 75'],
  ])('case %#', (questions, lack) => {
    const { operator } = lobby({ file: questions });
    const warning = lack && `Too few questions for this show: ${lack}.`;
    expect([operator.questions.setup.shortage, operator.actions[0].why ?? null]).toEqual([warning, warning]);
  });

  test('a Cash Builder borrows only what the Head to Heads can spare, and the Final Chase the rest', () => {
    const show = lobby({ file: standAlone(11) }).play('n');
    expect([read(show).length, show.operator.questions.threeOption]).toEqual([3, 8]);
    show.play(act('chase.goToRound', { round: 'finalChase' }), 'a');
    expect(show.operator.questions.threeOption).toBe(6);
  });

  test('follows the seats, the clocks, and what this room has used', () => {
    const show = lobby({ file: pack(75, 16) });
    const shortage = (...steps) => show.fork().play(...steps).operator.questions.setup.shortage;
    expect(shortage(act('room.addPlayer', { name: 'Bo' }))).toContain('75 quick-fire of about 90');
    expect(shortage(act('room.setUpGame', { game: 'chase', options: { finalSeconds: 130 } }))).toContain('of about 80');
    expect(shortage('n', act('room.endGame'))).toContain('73 quick-fire');
    expect(shortage(act('room.setUpGame', { game: 'pig' }))).toBeNull();
  });
});
