import { describe, expect, test } from 'vitest';
import {
  evening,
  finish,
  inTeams,
  order,
  playNext,
  points,
  round,
  seated,
  standings,
  upcoming,
} from '../support/evening';
import { act, Show } from '../support/show';
import { quizmasterView } from '@/lib/room/remote/quizmaster';

const NEXT = act('room.nextItem');
const END = act('room.endGame');
const titles = (show: Show) => show.operator.evening.played.map(({ title }) => title).join();

describe('E1: a running order', () => {
  test('holds rounds, intervals, slides and the standings, each of which takes the display in turn', () => {
    const slide = { kind: 'slide', title: 'Rules', text: 'No phones' };
    const show = evening().play(
      order(slide, round('One'), { kind: 'interval', minutes: 5, message: 'Bar' }, { kind: 'standings' }),
    );
    expect(show.play('n').display.slide).toEqual({ title: 'Rules', text: 'No phones' });
    expect(show.play('n').display).toMatchObject({
      slide: null,
      game: { id: 'buzzer' },
      titleCard: { title: 'One', until: show.now + 3500 },
    });
    expect(finish(show, 3).play(END).display.titleCard).toMatchObject({ kind: 'interval', until: null });
    expect(show.play('n').display.holding).toMatchObject({ message: 'Bar', clock: { endsAt: show.now + 300_000 } });
    expect(show.play('n').display).toMatchObject({ holding: null, scores: { 0: { name: 'Ann', points: 3 } } });
    expect([titles(show), show.suggestions, show.attempt('n')?.message]).toEqual([
      'Rules,One,Interval,Standings',
      [],
      'Nothing is left in the running order.',
    ]);
  });

  test('gains a round when a game is started off the cuff, and keeps what was to come', () => {
    const show = evening().play(order(round('One')), act('room.startGame', { game: 'pig' }));
    expect([titles(show), upcoming(show)]).toEqual(['Pig', 'One']);
    expect([titles(show.play('Mod+z')), upcoming(show)]).toEqual(['', 'One']);
  });

  test.each([
    [{ game: 'darts' }, 'Item 2: There is no game "darts"'],
    [{ title: 'Film', game: 'buzzer', options: { questions: 0 } }, 'Item 2, Film: “Questions” has to be at least 1.'],
    [{ game: 'buzzer', questions: { packs: ['gone'] } }, 'There is no pack "gone"'],
    [{ game: 'chase', entrants: { who: 'top', count: 5 } }, 'seats at most 4'],
    [{ game: 'pig', entrants: { who: 'top', count: 1 } }, 'needs at least 2'],
    [{ kind: 'raffle' }, 'a round, an interval, a slide or the standings'],
    [round('One'), 'Another item has the id "One"'],
  ])('refuses %j, and stays as it was', (item, why) => {
    const show = evening().play(order(round('Kept')));
    expect([show.attempt(order(round('One'), item))?.message, upcoming(show)]).toEqual([
      expect.stringContaining(why),
      'Kept',
    ]);
  });
});

describe('E2', () => {
  const q = (text: string) => ({ text, answer: 'Yes' });
  const packs = { file: [q('f1')], a: [q('a1'), q('a2')], b: [q('b1')] };
  const from = (id: string, options: object) => round(id, { options, questions: { packs: [id], order: 'file' } });

  test('two rounds of one game keep their own options and questions', () => {
    const show = evening(undefined, packs).play(
      order(from('a', { questions: 2, points: 3 }), from('b', { questions: 1 })),
    );
    const opening = () => show.play('n', 'Enter').operator.game;
    expect(opening()).toMatchObject({ question: { text: 'a1' }, settings: { questions: 2, points: 3 } });
    show.followSuggestions(0).play(END);
    expect(opening()).toMatchObject({ question: { text: 'b1' }, settings: { questions: 1, points: 10 } });
  });

  test('what is to come can be changed, moved and skipped during a round, and what has begun cannot come again', () => {
    const show = evening().play(order(round('One'), round('Two'), round('Three')), NEXT);
    show.play(order(round('One'), round('Three'), round('New'), round('Two')), act('room.skipItem', { item: 'Three' }));
    expect([upcoming(show), show.operator.scene]).toEqual(['Three,New,Two', 'buzzer.lineUp']);
    expect(finish(show).play(END).suggestions[0].label).toBe('Start New');
    expect(show.play(act('room.skipItem', { item: 'Three', on: false })).suggestions[0].label).toBe('Start Three');
  });

  test('the first suggestion walks an evening of every game, from an empty room to its end', () => {
    const show = evening([]).play(
      order(
        round('Teams', { options: { questions: 2 } }),
        { kind: 'interval' },
        { game: 'pig', options: { goal: 10 } },
        { kind: 'standings', reveal: true },
        { game: 'chase', entrants: { who: 'top', count: 1 } },
        { kind: 'slide' },
      ),
    );
    for (let sent = 0; show.suggestions.length > 0 || show.room.play; sent++) {
      const [first] = show.suggestions;
      expect(sent).toBeLessThan(1000);
      show.play(first ? act(first.id, first.params) : 0, 9000);
    }
    expect(show.operator.evening.played.map(({ results }) => results !== null)).toEqual([
      true,
      false,
      true,
      false,
      true,
      false,
    ]);
  });

  test('the quizmaster is told the round’s own name', () => {
    const { room, site } = evening().play(order(round('Film')), NEXT);
    expect(quizmasterView(room, site).title).toBe('Film');
  });

  test('a round that is cut short counts, and one that is abandoned says so and does not', () => {
    const show = evening().play(order(round('One', { options: { questions: 5 } })), NEXT, 'Enter', ' ');
    show.play(act('buzzer.buzzFor', { side: 1 }), 400, act('buzzer.right'));
    expect(show.operator.actions.find(({ id }) => id === 'room.endGame').label).toBe('Abandon the round');
    expect([points(show.fork().play(END)), points(show.play(act('buzzer.finish'), END))]).toEqual([
      [0, 0, 0, 0],
      [0, 10, 0, 0],
    ]);
  });

  test('undoing a start names the item, and puts it back behind what it overtook', () => {
    const show = evening().play(
      order(round('One', { skipped: true }), round('Two'), round('Three', { skipped: true })),
    );
    expect([upcoming(show.play(NEXT, 'Mod+z')), show.operator.undone]).toEqual(['One,Two,Three', 'Undid “Start Two”.']);
  });

  test('the console says when a round’s pack has been deleted, and a clicker when nothing is left', () => {
    const show = evening(undefined, packs).play(order({ kind: 'slide', title: 'Ready?' }, from('a', {})));
    show.site.library.packs = [];
    expect(show.fork().operator).toMatchObject({
      hint: 'Next up: Ready?',
      evening: { shortages: { a: 'One of its packs has been deleted. Too few questions for this show: 0 of 10.' } },
    });
    expect(show.play(NEXT, NEXT, END).attempt(act('room.next'))?.message).toBe('Nothing is left in the running order.');
  });

  test('a clicker moves from a result to the next round', () => {
    const show = finish(evening().play(order(round('One'), round('Two')), NEXT), 1);
    show.play(6000, act('room.next'), 1000, act('room.next'));
    expect(show.display).toMatchObject({ round: { title: 'Two', round: { number: 2, of: 2 } }, titleCard: null });
  });
});

describe('E4: a round is played', () => {
  const top = (count: number, game = 'chase') => ({ game, entrants: { who: 'top', count } });

  test('by the top of the standings as it starts, against the computer', () => {
    const show = playNext(evening().play(order(round('One'), top(2))), 1, 7, 3, 9);
    show.play(act('room.setPoints', { player: 'p3', points: 8 }), NEXT);
    expect(show.operator.game.contestants.map(({ name }) => name)).toEqual(['Di', 'Cy']);
    expect(show.operator.game).toMatchObject({ chaser: { name: 'The Machine' }, computer: 'normal' });
  });

  test('without whoever has gone home', () => {
    const show = playNext(evening().play(order(round('One'), top(2))), 1, 7, 3, 9);
    expect(seated(show.play(act('room.removePlayer', { player: 'p4' })))).toBe('Bo contestant, Cy contestant');
  });

  test('after the host has settled a tie at the cut, which a clicker cannot', () => {
    const show = playNext(evening().play(order(round('One'), top(2))), 5, 9, 5, 5).play(6000);
    expect(show.operator).toMatchObject({
      hint: 'Ann, Cy and Di are level for the last place. Choose who goes through.',
      evening: { tie: { places: 1, between: [{ name: 'Ann' }, { name: 'Cy' }, { name: 'Di' }] } },
    });
    const refusals = [NEXT, 'n', act('room.next'), act('room.settleTie', { entrant: 'p2' })].map(
      (step) => show.attempt(step)?.code,
    );
    expect(refusals).toEqual(['not-now', 'not-now', 'not-now', 'not-allowed']);
    expect(seated(show.play(act('room.settleTie', { entrant: 'p3' }), NEXT))).toBe(
      'Bo contestant, Cy contestant, The Machine chaser',
    );
  });

  test('by those whom the host picks, and latecomers only watch', () => {
    const show = evening().play(order(round('Few', { entrants: { who: 'picked' } })));
    expect(show.suggestions[0]).toMatchObject({ id: 'room.nextItem', kind: 'judge' });
    show.play(...['p1', 'p3'].map((player) => act('room.seatPlayer', { player, seat: null })), NEXT).join('Late');
    expect([seated(show), points(finish(show, 2, 1))]).toEqual(['Bo player, Di player', [0, 2, 0, 1, 0]]);
  });

  test('without a team that has nobody to send, which the host is told and a clicker does not decide', () => {
    const show = playNext(inTeams(evening(), 3, [0, 1, null, null]).play(order(round('One'), top(2))), 5, 4, 9);
    expect(show.suggestions[0]).toMatchObject({
      kind: 'judge',
      why: expect.stringMatching(/^Team 3 would be passed over/),
    });
    show.play(act('room.placePlayer', { player: 'p3', team: 't3' }));
    expect([show.suggestions[0].kind, seated(show)]).toEqual(['advance', 'Ann contestant, Cy contestant']);
  });

  test('by the top teams, with all of their members', () => {
    const show = inTeams(evening(), 3, [0, 1, 2, 2]).play(
      order(round('One'), round('Final', { entrants: top(2).entrants })),
    );
    playNext(show, 5, 1, 9).play(NEXT);
    expect([seated(show), show.display.game.teams]).toEqual([
      'Ann player, Cy player, Di player',
      [
        { face: 't1', name: 'Team 1', size: 1 },
        { face: 't3', name: 'Team 3', size: 2 },
      ],
    ]);
    expect(standings(finish(show, 10, 1))).toBe('1 Team 1 15, 2 Team 3 10, 3 Team 2 1');
  });
});
