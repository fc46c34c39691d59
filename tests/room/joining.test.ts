import { describe, expect, test } from 'vitest';
import { drawCode, tidyCode } from '@/lib/room/code';
import { holderOf, MAX_PEOPLE } from '@/lib/room/people/roster';
import { seeded } from '../support/seeded';
import { act, Show } from '../support/show';

const namesIn = (show: Show) => show.display.players.map(({ name }) => name);

const FAMILY = '👨‍👩‍👧‍👦';
const flag = (tags: string) =>
  `🏴${String.fromCodePoint(...[...tags].map((tag) => 0xe0000 + tag.charCodeAt(0)), 0xe007f)}`;

describe('names', () => {
  test.each([
    'Jo',
    'X',
    '李',
    'Zoë',
    'محمد',
    'Ωμέγα',
    'अनुष्का',
    'علی‌رضا',
    '🦊',
    FAMILY.repeat(3),
    '<b>&',
    'x'.repeat(24),
    '🦊'.repeat(24),
  ])('%s joins as typed', (name) => expect(namesIn(new Show().join(name))).toEqual([name]));

  test.each([
    ['  Mary \t\n Ann ', 'Mary Ann'],
    ['Zoe\u0308', 'Zoë'],
    ['\u202EAnn', 'Ann'],
    ['A\u0000n\uD800n', 'Ann'],
  ])('%j is tidied to %s', (typed, name) => expect(namesIn(new Show().join(typed))).toEqual([name]));

  describe.each([
    ['joining', (show: Show, name: string) => show.tryJoin(name)],
    ['adding', (show: Show, name: string) => show.attempt(act('room.addPlayer', { name }))],
    ['renaming', (show: Show, name: string) => show.attempt(act('room.renamePlayer', { player: 'p2', name }))],
  ])('%s', (_, give) => {
    const giving = (name: string) => give(new Show().join('Jo Li', 'Bo'), name);

    test.each(['', '  ', '\u200B', '\u3164', '\u2800', '\u200D \uFE0F', '\u{E0067}'])(
      'invisible %j is refused',
      (name) => {
        expect(giving(name)).toMatchObject({ code: 'bad-name', message: 'Type a name first.' });
      },
    );

    test.each([
      ['letters', 'x'.repeat(25)],
      ['emoji', '🦊'.repeat(25)],
      ['stacked marks', `x${'\u0301'.repeat(300)}`],
    ])('too many %s are refused', (_, name) => {
      expect(giving(name)).toMatchObject({ code: 'bad-name', message: expect.stringContaining('24') });
    });

    test.each(['Jo Li', 'JO LI', ' jo  li', 'Ｊｏ Ｌｉ', 'J\u200Bo Li'])('%j is explained as taken', (name) => {
      expect(giving(name)).toMatchObject({ code: 'name-taken', message: expect.stringContaining('called Jo Li') });
    });
  });

  test.each([
    ['Jo', 'Jo 🦊'],
    ['Jo', 'Jö'],
    ['👍🏻', '👍🏿'],
    ['🇫🇷', '🇮🇹'],
    [flag('gbeng'), flag('gbsct')],
  ])('%s and %s are different people', (...names) => expect(namesIn(new Show().join(...names))).toEqual(names));

  test('someone can be renamed to another spelling of their own name', () => {
    expect(namesIn(new Show().join('jo').play(act('room.renamePlayer', { player: 'p1', name: 'Jo' })))).toEqual(['Jo']);
  });
});

describe('the door', () => {
  test('joining twice with one token counts once, even after the room is locked', () => {
    const show = new Show();
    expect([show.tryJoin('Jo', 'one'), show.play('Shift+l').tryJoin('Jo', 'one')]).toEqual([null, null]);
    expect([namesIn(show), holderOf(show.room, 'one')?.id]).toEqual([['Jo'], 'p1']);
  });

  test('a locked room turns phones away until it is unlocked, but the operator can add names', () => {
    const show = new Show().play('Shift+l', act('room.addPlayer', { name: 'Bo' }));
    expect([show.tryJoin('Jo')?.code, show.display.locked]).toEqual(['room-locked', true]);
    expect(namesIn(show.play('Shift+l').join('Jo'))).toEqual(['Bo', 'Jo']);
  });

  test('a remote control can say which way a switch goes', () => {
    const lock = act('room.lock', { on: true });
    expect(new Show().play(lock, lock).operator.locked).toBe(true);
  });

  test('a full room refuses by name, and stops offering to add a player', () => {
    const people = Array.from({ length: MAX_PEOPLE }, (_, n) => ({
      id: `p${n + 1}`,
      name: `${n}`,
      phone: null,
      removed: false,
    }));
    const show = new Show().fork({ ...new Show().room, people });
    expect([show.tryJoin('Jo')?.code, show.attempt(act('room.addPlayer', { name: 'Jo' }))?.code]).toEqual([
      'room-full',
      'room-full',
    ]);
    expect(show.operator.blocked['room.addPlayer']).toContain('full');
  });

  test('a hidden code is nowhere on the display or a phone, and still on the console', () => {
    const show = new Show().join('Jo');
    expect(show.display.invitation).toEqual({ code: 'BCDF', address: 'http://one.test' });
    show.play('Shift+h');
    expect(JSON.stringify([show.display, show.audience, show.phone('Jo')])).not.toContain('BCDF');
    expect(show.operator).toMatchObject({ code: 'BCDF', codeHidden: true });
  });

  test('the operator picks among the server’s addresses', () => {
    const show = new Show().play(act('room.setAddress', { address: 'http://two.test' }));
    expect(show.attempt(act('room.setAddress', { address: 'http://three.test' }))?.code).toBe('bad-params');
    expect(show.display.invitation?.address).toBe('http://two.test');
  });

  test('an address that the server no longer has gives way to its first', () => {
    const show = new Show();
    expect(show.fork({ ...show.room, address: 'http://gone.test' }).display.invitation?.address).toBe(
      'http://one.test',
    );
  });
});

describe('codes', () => {
  const random = seeded(1);
  const codes = Array.from({ length: 5000 }, () => drawCode(random));

  test.each([
    ['anything but four capitals', /^(?![A-Z]{4}$)/],
    ['a vowel', /[AEIOUY]/],
    ['a look-alike', /[GLNQV]/],
    ['a rude word without its vowels', /FCK|SHT|DCK|TWT|WTF|KKK|XXX/],
  ])('none has %s', (_, pattern) => expect(codes.filter((code) => pattern.test(code))).toEqual([]));

  test('they are spread widely', () => expect(new Set(codes).size).toBeGreaterThan(4500));

  test.each(['bcdf', ' B C D F\n', 'ＢＣＤＦ'])('%j is read as BCDF', (typed) => expect(tidyCode(typed)).toBe('BCDF'));
});

test('a right-to-left name is set apart in a sentence, and left alone in the roster', () => {
  const show = new Show().join('محمد', 'Bo').play(act('room.startGame', { game: 'pig' }));
  expect(show.operator.hint).toBe('\u2068محمد\u2069 is to roll, and needs 100.');
  expect(show.operator.players.map(({ name }) => name)).toEqual(['محمد', 'Bo']);
});

test('the lobby says who gets no seat because a bot still plays for them', () => {
  const show = new Show()
    .join('Ann', 'Bo', 'Cy')
    .play(act('room.setUpGame', { game: 'pig' }), act('room.setBot', { player: 'p1', bot: 'easy' }));
  expect(show.operator.hint).toMatch(/start Pig/);
  expect(show.play(act('room.setUpGame', { game: 'chase' })).operator.hint).toMatch(/^A bot still plays for Ann/);
});
