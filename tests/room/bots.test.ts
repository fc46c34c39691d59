import { describe, expect, test } from 'vitest';
import { BOT_PACES } from '@/lib/engine/bot-levels';
import { wakeTime } from '@/lib/engine/deadlines';
import { crowd, from, gameOn, scores, start, typed, WINDOW } from '../pig/table';
import { act, Show } from '../support/show';

const BEAT = BOT_PACES.steady;
const pace = (botPace: string) => act('room.setPreferences', { botPace });
const setBot = (player: string, bot: string | null) => act('room.setBot', { player, bot });
const throws = (show: Show) => gameOn(show).throws;
const botFirst = () => start({}, ['Tin:normal', 'Ann']);

describe('bots', () => {
  test('move at the pace that is set, and nothing is suggested meanwhile', () => {
    const show = botFirst();
    expect([show.suggestions, throws(show.play(BEAT - 1)), throws(show.play(1))]).toEqual([[], 0, 1]);
    expect(botFirst().play(pace('slow')).wakeTime - new Show().now).toBe(BOT_PACES.slow);
  });

  test('move in bounded bursts when instant, and so end a game', () => {
    const show = start({}, ['Tin:normal', 'Can:easy']).play(pace('instant'), 60_000);
    expect([show.room.past.length, gameOn(show).finished]).toEqual([21, false]);
    expect(gameOn(show.followSuggestions(50)).finished).toBe(true);
  });

  test.each([
    ['5554', 'pig.roll'],
    ['5555', 'pig.hold'],
  ])('normal, after the operator has typed %s for it: %s', (keys, label) => {
    expect(
      botFirst()
        .play(...typed(keys), BEAT)
        .room.past.at(-1)?.action,
    ).toBe(label);
  });

  test.each(['easy', 'normal', 'hard'])('%s takes a win', (level) => {
    expect(gameOn(start({ goal: 10 }, [`Tin:${level}`, 'Ann']).play('6', '6', BEAT)).finished).toBe(true);
  });

  test('easy is erratic', () => {
    const choices = Array.from(
      { length: 20 },
      (_, seed) => start({}, ['Tin:easy', 'Ann'], seed).play('6', BEAT).room.past.at(-1)?.action,
    );
    expect(new Set(choices)).toEqual(new Set(['pig.roll', 'pig.hold']));
  });

  test('wait until their game is solved', () => {
    const show = botFirst();
    expect([
      wakeTime(show.room, { site: { ...show.site, precomputed: new Map() }, reach: () => 0 }),
      show.wakeTime,
    ]).toEqual([null, show.now + BEAT]);
  });

  test('take an absent player’s seat and give it back', () => {
    const show = start().play(setBot('p1', 'hard'));
    expect([show.attempt(from('Ann', 'roll'))?.message, show.phone('Ann').bot]).toEqual([
      expect.stringContaining('A bot is playing'),
      'hard',
    ]);
    expect(throws(show.fork().play(BEAT))).toBe(1);
    show.play(setBot('p1', null), 60_000);
    expect([throws(show), throws(show.play(from('Ann', 'roll')))]).toEqual([0, 1]);
  });

  test('play on for someone who was removed', () => {
    expect(throws(start().play(act('room.removePlayer', { player: 'p1' }), setBot('p1', 'easy'), BEAT))).toBe(1);
  });

  test.each([
    ['undo', (show: Show) => show.play('4', 'Mod+z')],
    ['a crash', (show: Show) => show.crash(5000)],
  ])('pause after %s until play goes on', (_, interrupt) => {
    const show = interrupt(botFirst()).play(60_000);
    expect([throws(show), show.operator.hint, show.suggestions]).toMatchObject([
      0,
      expect.stringMatching(/^The bots are paused/),
      [{ id: 'room.pauseBots' }],
    ]);
    expect(throws(show.fork().play('g', BEAT))).toBe(1);
    expect(throws(show.play('4', BEAT))).toBe(2);
  });

  test('stand in at once after an undo, unless the operator paused them', () => {
    expect(throws(start().play('4', 'Mod+z', setBot('p1', 'normal'), BEAT))).toBe(1);
    expect(throws(start().play(setBot('p2', 'easy'), 'g', setBot('p1', 'normal'), 60_000))).toBe(0);
  });

  test('stay paused through moves when the operator paused them', () => {
    expect(throws(botFirst().play('g', '4', 60_000))).toBe(1);
    expect(start().attempt('g')?.message).toBe('No bot is playing.');
  });

  test('all choose within the time to hold, however slow their pace', () => {
    const show = crowd({ holdSeconds: 1 }, ['Ann', 'Tin:normal', 'Can:normal']).play(pace('slow'));
    for (const face of '666') show.play(face, WINDOW);
    expect(scores(show.play('6', WINDOW))).toBe('Tin 24, Can 24, Ann 0');
  });

  test('hard stays up in the last round until it would lead', () => {
    const show = crowd({ rounds: 2 }, ['Ann', 'Tin:hard']);
    for (const face of '6666') show.play(face, WINDOW);
    show.play('6', WINDOW, '6', from('Ann', 'sit'), 'n');
    for (const face of '4') show.play(face, from('Ann', 'sit'), WINDOW);
    for (const face of '66') show.play(face, WINDOW);
    expect(gameOn(show).standing).toHaveLength(1);
    expect(scores(show.play('6', WINDOW))).toBe('Tin 46, Ann 40');
  });

  test('are passed over for seats that they cannot hold', () => {
    const show = new Show().play(act('room.addPlayer', { name: 'Tin', bot: 'easy' }));
    expect([show.operator.hint, show.suggestions[0].id]).toEqual([
      expect.stringContaining('needs 1 more player'),
      'room.addPlayer',
    ]);
    show.join('Ann');
    expect(show.attempt(act('room.seatPlayer', { player: 'p1', seat: 'contestant' }))?.code).toBe('not-allowed');
    const seats = { contestant: ['p1'], chaser: ['p2'] };
    expect(show.attempt(act('room.startGame', { game: 'chase', options: { seats } }))?.code).toBe('not-allowed');
    show.join('Bo').play('n');
    expect(show.operator.players.map(({ seat }) => seat?.id)).toEqual(['chaser', 'contestant', 'contestant']);
    expect(show.attempt(setBot('p2', 'easy'))?.message).toBe('A bot cannot be a Contestant in The Chase.');
  });
});
