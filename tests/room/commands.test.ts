import { describe, expect, test } from 'vitest';
import { games } from '@/lib/games';
import type { Actor } from '@/lib/engine/action';
import { tableOf } from '@/lib/engine/action-table';
import { CHOICE, NEXT, revealed } from '../quiz/round';
import { act, Show, type Move } from '../support/show';
import { subjects } from '../support/subjects';

const hearingClip = () =>
  new Show([{ text: 'Who is this?', answer: 'Me', media: { kind: 'sound', id: 'clip' } }])
    .join('Ann')
    .play(act('room.startGame', { game: 'quiz', options: { questions: 1 } }), act('quiz.next'));

const lobby = () => new Show().join('Ann', 'Bo', 'Zed');
const playing = () => lobby().play('n');
const inTitles = () => lobby().play(act('room.startGame', { game: 'chase', ceremony: true }));

const withBot = () =>
  lobby().play(act('room.addPlayer', { name: 'Tin', bot: 'easy' }), act('room.startGame', { game: 'pig' }));
const scored = () => lobby().play(act('room.setPoints', { player: 'p1', points: 3 }));

const teamed = () => lobby().play(act('room.setTeams', { count: 3 }));
const ordered = (...items) => lobby().play(act('room.setRunningOrder', { items }));
const planned = () => ordered({ id: 'one', game: 'buzzer' });
const finished = () => planned().play('n').followSuggestions(0);
const paged = () =>
  lobby().play(act('room.setTeams', { count: 12 }), act('room.setPoints', { player: 't1', points: 3 }));

const samples: [() => Show, Move][] = [
  ...subjects.flatMap((subject) => subject.samples),
  [lobby, act('room.startGame', { game: 'chase', options: {} })],
  [playing, act('room.endGame')],
  [lobby, act('room.setUpGame', { game: 'chase', options: {} })],
  [lobby, act('room.seatPlayer', { player: 'p1', seat: 'chaser' })],
  [() => lobby().play(act('room.seatPlayer', { player: 'p1', seat: null })), act('room.seatInOrder')],
  [lobby, act('room.seatComputer', { bot: 'easy' })],
  [
    () =>
      lobby().play(
        act('room.setUpGame', { game: 'pig' }),
        ...['p1', 'p2', 'p3'].map((player) => act('room.seatPlayer', { player, seat: null })),
      ),
    act('room.fillSeats'),
  ],
  [lobby, act('room.loadGame', { file: playing().save(), seats: {} })],
  [lobby, act('room.chooseQuestions', { order: 'file' })],
  [lobby, act('room.setRunningOrder', { items: [{ game: 'pig' }] })],
  [planned, act('room.nextItem')],
  [planned, act('room.skipItem', { item: 'one', on: true })],
  [() => ordered({ game: 'chase', entrants: { who: 'top', count: 1 } }), act('room.settleTie', { entrant: 'p1' })],
  [finished, act('room.amendRound', { round: 'one', title: 'Film', counts: 'none', multiplier: 2 })],
  [finished, act('room.correctScore', { round: 'one', entrant: 'p1', score: 3 })],
  [
    () => revealed(CHOICE, []).play(NEXT),
    act('room.reviewRound', { round: 'i1', action: 'quiz.void', params: { question: 1 } }),
  ],
  [lobby, act('room.allowJokers', { on: true })],
  [
    () => planned().play(act('room.allowJokers', { on: true })),
    { ...act('room.playJoker', { round: 'one', entrant: 'p1' }), by: 'Ann' },
  ],
  [() => paged().play(act('room.showScores', { reveal: true })), act('room.revealPlace')],
  [() => paged().play(act('room.showScores')), act('room.pageScores', { by: 1 })],
  [lobby, act('room.setTeams', { count: 2, joining: 'dealt' })],
  [teamed, act('room.removeTeam', { team: 't1' })],
  [teamed, act('room.renameTeam', { team: 't1', name: 'Owls' })],
  [teamed, act('room.placePlayer', { player: 'p1', team: 't1' })],
  [teamed, act('room.dealTeams')],
  [teamed, { ...act('room.joinTeam', { team: 't1' }), by: 'Ann' }],
  [
    () => teamed().play(act('room.setTeams', { joining: 'dealt' })),
    { ...act('room.nameTeam', { name: 'Owls' }), by: 'Ann' },
  ],
  [lobby, act('room.forgetPlayer', { player: 'p2' })],
  [playing, act('room.undo')],
  [() => playing().play('Mod+z'), act('room.redo')],
  [lobby, act('room.addPlayer', { name: 'Jo' })],
  [lobby, act('room.renamePlayer', { player: 'p1', name: 'Jo' })],
  [lobby, act('room.removePlayer', { player: 'p1' })],
  [lobby, act('room.handOver', { player: 'p1', to: 'p2' })],
  [() => lobby().claim('Bo').play(1000), act('room.approveClaim')],
  [() => lobby().claim('Bo').play(1000), act('room.refuseClaim')],
  [lobby, act('room.setAdmission', { names: 'approved', photos: true })],
  [() => lobby().join('Sh1t'), act('room.approveHeld', { serials: [1] })],
  [() => lobby().join('Sh1t'), act('room.refuseHeld', { serials: [1] })],
  [lobby, act('room.clearFace', { player: 'p1' })],
  [
    () => lobby().play(act('room.removePlayer', { player: 'p2', keepOut: true })),
    act('room.letBackIn', { player: 'p2' }),
  ],
  [lobby, { ...act('room.setLine', { line: 'A baker' }), by: 'Ann' }],
  [lobby, { action: 'room.dropPhoto', by: 'Ann' }],
  [lobby, act('room.allowClaims', { on: false })],
  [lobby, act('room.checkBuzzers', { on: true })],
  [() => lobby().play('b'), { action: 'room.tryBuzzer', by: 'Ann' }],
  [lobby, act('room.setBot', { player: 'p3', bot: 'easy' })],
  [scored, act('room.showScores', { on: true })],
  [lobby, act('room.setPoints', { player: 'p1', points: 3 })],
  [scored, act('room.clearScores')],
  [withBot, act('room.pauseBots', { on: true })],
  [lobby, act('room.next', { ceremony: true })],
  [inTitles, act('room.nextScene')],
  [inTitles, act('room.skipScenes')],
  [lobby, act('room.applause')],
  [lobby, act('room.drumRoll')],
  [playing, act('room.judge', { verdict: 'right' })],
  [lobby, act('room.revokeQuizmaster')],
  [playing, act('room.blackout', { on: true })],
  [playing, act('room.interval', { on: true, minutes: 5 })],
  [lobby, act('room.startingSoon', { on: true })],
  [() => lobby().play('i'), act('room.adjustInterval', { minutes: -2 })],
  [lobby, act('room.setHolding', { soon: 'Welcome', interval: 'The bar is open', minutes: 5 })],
  [lobby, act('room.setLowerThird', { title: 'Ann', detail: 'Champion' })],
  [() => lobby().play(act('room.setLowerThird', { title: 'Ann' })), act('room.lowerThird', { on: true })],
  [lobby, act('room.setBrand', { title: 'Quiz night', logo: null, theme: 'arcade' })],
  [lobby, act('room.setVolumes', { music: 0, effects: 50, clips: 100 })],
  [lobby, act('room.replaceSound', { sound: 'room.effects.joined', file: null })],
  [lobby, act('room.chooseSpeaker', { screen: null })],
  [lobby, act('room.testSound')],
  [hearingClip, act('room.pauseClip')],
  [lobby, act('room.mute', { on: true })],
  [lobby, act('room.music', { on: true })],
  [lobby, act('room.lock', { on: true })],
  [lobby, act('room.hideCode', { on: true })],
  [lobby, act('room.stageOnPhones', { on: true })],
  [lobby, act('room.setLanguage', { language: 'de' })],
  [lobby, act('room.setAddress', { address: 'http://two.test' })],
  [lobby, act('room.setPreferences', { help: false, bindings: { keys: {}, chains: [] } })],
];

/** The actions that the operator may send as well as a phone. Every other belongs to its sample's sender alone. */
const SHARED = ['room.playJoker', ...subjects.flatMap((subject) => subject.shared)];

/** The actions that need no seat, or that a latecomer can send at once. */
const OPEN = [
  'room.tryBuzzer',
  'room.setLine',
  'room.dropPhoto',
  'room.joinTeam',
  'room.nameTeam',
  'chase.vote',
  'buzzer.buzz',
  'buzzer.joinTeam',
  'quiz.answerTo',
  'quiz.leftPage',
];

test('every action in the table has one sample', () => {
  const ids = [...tableOf(games).actions.keys()];
  expect(samples.map(([, { action }]) => action).sort()).toEqual(ids.sort());
});

test('no two actions share an id', () => {
  const ids = games.flatMap(({ actions }) => actions.map(({ id }) => id));
  expect([...new Set(ids)]).toEqual(ids);
});

test.each(['', 'room.nothing', 'constructor', '__proto__', 'chase.takeOffer:high'])('%j is no action', (action) => {
  expect(playing().attempt(act(action))?.code).toBe('unknown-action');
});

describe.each(samples.map(([begin, move]) => ({ begin, move, id: move.action })))('$id', ({ begin, move, id }) => {
  const params = move.params ?? {};

  /** The answer to the valid command with one thing changed. */
  function answer(show: Show, change: Partial<Move>) {
    const copy = show.fork();
    const refusal = copy.attempt({ ...move, ...change });
    if (refusal) expect(copy.room).toBe(show.room);
    return refusal ?? { code: 'accepted', message: '' };
  }

  test('is accepted from its own roles and refused from the rest', () => {
    const show = begin().join('Viewer', 'Gone');
    show.play(act('room.removePlayer', { player: show.id('Gone') }));
    const from = (by: string | Actor) => answer(show, { by }).code;
    expect({
      operator: from({ role: 'operator' }),
      seated: from('Ann'),
      audience: from('Viewer'),
      removed: from('Gone'),
      stranger: from({ role: 'player', id: 'p99' }),
      display: from({ role: 'display' }),
      quizmaster: from({ role: 'quizmaster' }),
    }).toEqual({
      operator: !move.by || SHARED.includes(id) ? 'accepted' : 'forbidden',
      seated: move.by ? 'accepted' : 'forbidden',
      // A game that seats latecomers has no audience, but they still may not act at once.
      audience: OPEN.includes(id)
        ? 'accepted'
        : move.by && !move.params?.entrant && !move.params?.player && show.phone('Viewer').seat
          ? 'not-now'
          : 'forbidden',
      removed: 'unauthorised',
      stranger: 'unauthorised',
      display: 'forbidden',
      quizmaster: id === 'room.judge' ? 'accepted' : 'forbidden',
    });
  });

  test('refuses malformed params, and names the field', () => {
    const show = begin();
    for (const whole of ['text', 7, true, [], [params]])
      expect(answer(show, { params: whole }).code).toBe('bad-params');
    for (const field of [...Object.keys(params), 'stray']) {
      for (const value of [[], 1.25, 1e300, 'x'.repeat(5000)]) {
        // An empty running order is a good one.
        if (field === 'items' && Array.isArray(value)) continue;
        const refusal = { code: 'bad-params', param: expect.stringContaining(field) };
        expect(answer(show, { params: { ...params, [field]: value } })).toMatchObject(refusal);
      }
    }
  });

  if (!id.startsWith('room.')) {
    test('is refused in the lobby', () => expect(answer(lobby(), {}).code).toBe('not-now'));
  }
});
