import { describe, expect, test } from 'vitest';
import { quizmasterView } from '@/lib/room/remote/quizmaster';
import { joiningView } from '@/lib/room/views/admission';
import { summaryOf } from '@/lib/room/views/summary';
import { overRandomRooms } from '../support/random-play';
import { act, Show } from '../support/show';
import { subjects } from '../support/subjects';

const namesIn = (show: Show) => show.display.players.map(({ name }) => name);
const heldIn = (show: Show) => show.operator.admission.held.map(({ value }) => value);
const answer = (action: string, show: Show) => act(action, { serials: show.room.held.map(({ serial }) => serial) });
const approved = (show: Show) => show.play(answer('room.approveHeld', show));
const naming = (names: string, list?: string[]) =>
  new Show().play(act('room.setAdmission', { names, ...(list && { list }) }));
const from = (by: string, action: string, params: object) => ({ action, params, by });

describe('a rude name', () => {
  const joined = () => new Show().join('Ann', 'FUCK YOU');

  test('waits for the host, while its owner plays under a neutral one', () => {
    const show = joined();
    expect([namesIn(show), show.phone('Player 2').waiting]).toEqual([['Ann', 'Player 2'], { name: true }]);
    expect(show.operator.admission.held).toEqual([
      { serial: 1, id: 'p2', kind: 'name', value: 'FUCK YOU', rude: true, name: 'Player 2' },
    ]);
  });

  test('is shown once approved', () => expect(namesIn(approved(joined()))).toEqual(['Ann', 'FUCK YOU']));

  test.each([
    act('room.refuseHeld', { serials: [1] }),
    act('room.renamePlayer', { player: 'p2', name: 'Bo' }),
    act('room.removePlayer', { player: 'p2' }),
    act('room.forgetPlayer', { player: 'p2' }),
    act('room.handOver', { player: 'p1', to: 'p2' }),
  ])('is nowhere in the room after $action', (move) => {
    expect(JSON.stringify(joined().play(move).room)).not.toContain('FUCK');
  });

  test('is taken, and whoever tries it is not told how it was spelt', () => {
    expect(joined().tryJoin('fuck you')).toMatchObject({
      code: 'name-taken',
      message: expect.not.stringMatching(/fuck/i),
    });
  });

  test('gets a neutral name that nobody else has', () => {
    expect(namesIn(new Show().join('Player 2', 'sh1t'))).toEqual(['Player 2', 'Player 3']);
  });

  test('is the host’s own word if the host types it, or has turned the check off', () => {
    expect(namesIn(new Show().play(act('room.addPlayer', { name: 'Dick' })))).toEqual(['Dick']);
    expect(namesIn(naming('unchecked').join('Dick'))).toEqual(['Dick']);
  });
});

describe.each([
  ['room.nameTeam', [act('room.setTeams', { count: 2, joining: 'dealt' })]],
  [
    'buzzer.nameTeam',
    [
      act('room.startGame', { game: 'buzzer', options: { teams: 2, joining: 'chosen' } }),
      from('Ann', 'buzzer.joinTeam', { team: 0 }),
      from('Bo', 'buzzer.joinTeam', { team: 1 }),
    ],
  ],
])('a rude team name through %s', (action, setUp) => {
  const named = () => new Show().join('Ann', 'Bo').play(...setUp, from('Ann', action, { name: 'Sh1theads' }));
  const seen = (show: Show) => JSON.stringify([show.display, show.audience, show.phone('Ann'), show.phone('Bo')]);

  test('is shown only once approved', () => {
    const show = named();
    expect([seen(show).includes('Sh1t'), show.phone('Ann').waiting]).toEqual([false, { teamName: true }]);
    expect(seen(approved(show))).toContain('Sh1theads');
  });

  test('gives way to a better one', () => {
    const show = named().play(from('Ann', action, { name: 'Owls' }));
    expect([heldIn(show), seen(show).includes('Owls')]).toEqual([[], true]);
  });

  test('is taken', () => expect(named().attempt(from('Bo', action, { name: 'SH1THEADS' }))?.code).toBe('name-taken'));
});

describe('a line', () => {
  const saying = (line: string) => from('Ann', 'room.setLine', { line });
  const lineIn = (show: Show) => show.display.players[0].line;

  test('is shown at once, unless it is rude', () => {
    const show = new Show().join('Ann').play(saying('A baker'), saying('Bo is a w4nker'));
    expect([lineIn(show), heldIn(show)]).toEqual(['A baker', ['Bo is a w4nker']]);
    expect([lineIn(show.play(saying(''))), heldIn(show)]).toEqual([undefined, []]);
  });

  test('cannot be swapped for another as the host approves it', () => {
    const show = naming('listed', ['Ann']).join('Ann').play(saying('A baker'));
    const approval = answer('room.approveHeld', show);
    expect([show.play(saying('Bo smells')).attempt(approval)?.code, lineIn(show)]).toEqual(['too-late', undefined]);
  });

  test.each(['room.clearFace', 'room.forgetPlayer'])('goes with %s', (action) => {
    const show = new Show().join('Ann').play(saying('A baker'), act(action, { player: 'p1' }));
    expect(JSON.stringify(show.room)).not.toContain('baker');
  });
});

describe('the host can choose to', () => {
  test('approve every name, and “That’s me” finds one that is waiting', () => {
    const show = naming('approved').join('Ann', 'Bo').claim('bo');
    expect([namesIn(show), show.room.claims.waiting[0].player]).toEqual([['Player 1', 'Player 2'], 'p2']);
    expect(namesIn(approved(show))).toEqual(['Ann', 'Bo']);
  });

  test('have names generated, each different and after its avatar', () => {
    const names = namesIn(naming('generated').join(...Array(120).fill('sh1t')));
    expect([new Set(names).size, names[0], names[1]]).toEqual([
      120,
      expect.stringMatching(/ Fox$/),
      expect.stringMatching(/ Panda$/),
    ]);
  });

  test('give a class list, from which each name can be picked once', () => {
    const show = naming('listed', [' Dick ', 'Bo']).join('dick');
    expect([namesIn(show), show.tryJoin('Dick')?.code, show.tryJoin('Cy')?.code]).toEqual([
      ['Dick'],
      'name-taken',
      'name-unlisted',
    ]);
    expect(joiningView(show.room, show.site).list).toEqual([
      { name: 'Dick', taken: true },
      { name: 'Bo', taken: false },
    ]);
    expect(show.play(act('room.forgetPlayer', { player: 'p1' })).room.admission.list).toEqual(['Bo']);
  });

  test.each([
    [[], 'list'],
    [['Anna', 'Bo', 'Аnna'], 'list.2'],
    [['Ann', 'x'.repeat(25)], 'list.1'],
  ])('but not the list %j', (list, param) => {
    expect(new Show().attempt(act('room.setAdmission', { names: 'listed', list }))?.param).toBe(param);
  });
});

describe('look-alikes', () => {
  const PAIRS = [
    ['Anna', 'Аnna'],
    ["Dee's", 'dee’s'],
    ["Dee's", 'Dee´s'],
    ['Alex', 'AIex'],
    ['Bill', 'BiII'],
    ['Ian', 'Іan'],
    ['Zoë', 'Ζοë'],
    ['Jo-Jo', 'Jo–Jo'],
  ];

  test.each(PAIRS)('%s takes %s, for people and for teams', (one, other) => {
    const show = new Show()
      .join(one)
      .play(act('room.setTeams', { count: 2 }), act('room.renameTeam', { team: 't1', name: one }));
    const codes = [show.tryJoin(other), show.attempt(act('room.renameTeam', { team: 't2', name: other }))];
    expect(codes).toMatchObject([{ code: 'name-taken' }, { code: 'name-taken' }]);
  });

  test.each([
    ['Ian', 'Lan'],
    ['Amie', 'Arnie'],
    ['Team 1', 'Team I'],
    ['Henry II', 'Henry LL'],
    ['Анна', 'Алла'],
  ])('%s and %s are different people', (...names) => expect(namesIn(new Show().join(...names))).toEqual(names));

  test('that an earlier version let in still load from a saved game, and each finds their own seat', () => {
    const show = new Show().join("Dee's", 'Bo').play(act('room.startGame', { game: 'pig' }));
    const old = show.fork({
      ...show.room,
      people: show.room.people.with(1, { ...show.room.people[1], name: 'Dee’s' }),
    });
    expect(new Show().play(act('room.loadGame', { file: old.save() })).display.players).toHaveLength(2);
    expect(old.claim('Dee’s').room.claims.waiting[0].player).toBe('p2');
  });
});

test.each(['\u0301', '\u0301 \u0308', '\uE000', '\u{1D159}', '\uFFFC'])('%j has no visible character', (name) => {
  expect(new Show().tryJoin(name)?.code).toBe('bad-name');
});

describe.each(subjects)('in random play of $game', (subject) => {
  // Every phone, latecomers too, has a name and a line waiting from the start.
  const shortcut = (show: Show) => {
    show.play(act('room.endGame'));
    for (const { id } of show.room.people) show.play(act('room.removePlayer', { player: id }));
    show.play(act('room.setAdmission', { names: 'approved' })).join('Withheld A', 'Withheld B', 'Withheld C');
    for (const { id } of show.room.held)
      show.play({ ...act('room.setLine', { line: 'Withheld' }), by: { role: 'player', id } });
    show.play(act('room.startGame', { game: subject.game }));
  };

  test('what is held is on the console’s list, and in nothing else that the room sends or saves', () => {
    let checked = 0;
    overRandomRooms({ ...subject, shortcuts: { shortcut } }, (show) => {
      const { room, site } = show;
      if (room.held.length === 0) return;
      checked++;
      const { admission, ...console } = show.operator;
      // A phone is given its own line back, to edit.
      const phones = room.people
        .map(({ name }) => show.phone(name))
        .map((view) => ({ ...view, waiting: view.waiting?.name }));
      const sent = [
        show.display,
        show.audience,
        phones,
        show.cues,
        console,
        quizmasterView(room, site),
        summaryOf(room),
      ];
      expect(JSON.stringify([sent, { ...room, held: [] }])).not.toMatch(/Withheld|Guest/);
      expect(JSON.stringify(admission)).toMatch(/Withheld|Guest/);
    });
    expect(checked).toBeGreaterThan(20);
  });
});
