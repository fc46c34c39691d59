import { describe, expect, test } from 'vitest';
import { MISSIONS, type Mission } from '@/lib/games/risk/goals/mission-cards';
import { CONTINENTS, TERRITORIES, type Territory } from '@/lib/games/risk/map';
import type { RiskView } from '@/lib/games/risk/views';
import { act, type Show } from '../../support/show';
import { arrange, gameOn, holding, lobby, move, NAMES, ranksOn, seatOf, start, stateOf } from '../table';
import { STRAIT, strait, SURE_WIN, type Layout } from '../table';

const capture = (show: Show, route: object = STRAIT) => show.loadDice(...SURE_WIN).play(move('attack', route));
const within = (...ids: string[]) => CONTINENTS.flatMap(({ id, territories }) => (ids.includes(id) ? territories : []));
const winner = (show: Show) => (gameOn(show).finished ? NAMES[ranksOn(show).indexOf(1)] : 'nobody');
const dealtTo = (show: Show) => stateOf(show).players.map(({ mission }) => mission);

/** For Bo and Cy, who come nowhere near them. */
const FAR: Mission[] = ['destroy-red', 'destroy-blue'];

/** So many territories, from Alaska on, without Kamchatka. */
const some = (count: number) => TERRITORIES.filter((at) => at !== 'kamchatka').slice(0, count);

describe('R19: the deal', () => {
  test('there are 14 missions, and with six players any can be drawn, each by one player', () => {
    const deals = Array.from({ length: 20 }, (_, seed) => dealtTo(start({ goal: 'missions' }, NAMES, seed)));
    expect([MISSIONS.length, new Set(deals.flat()).size]).toEqual([14, 14]);
    expect(deals.map((missions) => new Set(missions).size)).toEqual(Array(20).fill(6));
  });

  test('those against unused colours are left out', () => {
    const options = { goal: 'missions', colours: ['white', 'red', 'green'] } as never;
    const drawn = new Set(Array.from({ length: 40 }, (_, seed) => dealtTo(start(options, undefined, seed))).flat());
    expect(MISSIONS.filter((one) => !drawn.has(one))).toEqual(['destroy-blue', 'destroy-yellow', 'destroy-purple']);
  });

  test('territories are dealt, whatever was chosen', () => {
    expect(gameOn(start({ goal: 'missions', territories: 'claimed' })).step.name).toBe('deploy');
  });

  test.each(['missions', 'capitals'])('R22 too: %s needs three players', (goal) => {
    const begin = (names: string[], more = {}) =>
      lobby(names).attempt(act('room.startGame', { game: 'risk', options: { goal, ...more } }))?.message;
    expect(begin(['Ann', 'Bo'])).toContain('needs 1 more');
    expect(begin(NAMES, { players: 2 })).toContain('needs 3 players or more');
  });

  test('the defaults are still the classic game', () => {
    expect(gameOn(start()).settings).toMatchObject({ goal: 'world', placing: 'turns', finish: null });
  });
});

describe('R19: what completes a mission', () => {
  /** Ann holds these, and takes `to` from Bo. */
  function taking(mission: Mission, own: Territory[], route: { from: Territory; to: Territory }) {
    const land = { ...holding(0, own), [route.from]: [0, 9], [route.to]: [1, 2] } as Layout['land'];
    return capture(arrange({ missions: [mission, ...FAR], rest: [1, 2], land }), route);
  }
  const INTO_BRAZIL = { from: 'peru', to: 'brazil' } as const;
  const INTO_EGYPT = { from: 'east-africa', to: 'egypt' } as const;
  const INTO_INDONESIA = { from: 'new-guinea', to: 'indonesia' } as const;

  test.each<[Mission, Territory[], { from: Territory; to: Territory }, string]>([
    ['hold-24', some(22), STRAIT, 'nobody'],
    ['hold-24', some(23), STRAIT, 'Ann'],
    ['asia-south-america', within('asia', 'south-america'), INTO_BRAZIL, 'Ann'],
    ['asia-south-america', within('asia', 'africa'), INTO_EGYPT, 'nobody'],
    ['asia-africa', within('asia', 'africa'), INTO_EGYPT, 'Ann'],
    ['asia-africa', within('asia', 'africa').slice(1), INTO_EGYPT, 'nobody'],
    ['north-america-africa', within('north-america', 'africa'), INTO_EGYPT, 'Ann'],
    ['north-america-australia', within('north-america', 'australia'), INTO_INDONESIA, 'Ann'],
    ['europe-australia', within('europe', 'australia'), INTO_INDONESIA, 'nobody'],
    ['europe-australia', within('europe', 'australia', 'africa'), INTO_EGYPT, 'Ann'],
    ['europe-australia', within('europe', 'africa', 'south-america'), INTO_EGYPT, 'nobody'],
    ['europe-south-america', within('europe', 'south-america'), INTO_BRAZIL, 'nobody'],
    ['europe-south-america', within('europe', 'south-america', 'asia'), INTO_BRAZIL, 'Ann'],
  ])('%s (%#)', (mission, own, route, won) => expect(winner(taking(mission, own, route))).toBe(won));

  /** Ann has 17 territories with two armies or more, and Alberta with one. */
  const nearly = (layout: Layout) =>
    arrange({
      missions: ['hold-18', ...FAR],
      rest: [1, 2],
      land: { ...holding(0, some(18), 2), alaska: [0, 3], alberta: [0, 1] },
      ...layout,
    });

  test.each([
    ['placing, with armies to spare', 'place', move('place', { armies: { alberta: 1 } }), 'Ann'],
    ['placing elsewhere', 'place', move('place', { armies: { alaska: 3 } }), 'nobody'],
    ['fortifying', 'fortify', move('fortify', { from: 'alaska', to: 'alberta', armies: 1 }), 'Ann'],
    ['fortifying too many', 'fortify', move('fortify', { from: 'alaska', to: 'alberta', armies: 2 }), 'nobody'],
  ] as const)('18 with two armies on each: %s', (_, step, made, won) => {
    const show = nearly({ step }).play(made);
    expect([winner(show), show.fork().attempt(act('room.loadGame', { file: show.save() }))]).toEqual([won, null]);
    if (won === 'Ann') expect(gameOn(show).turns).toBe(1);
  });

  test('a turn that is cut short can win on the way', () => {
    const land = { ...holding(0, some(18), 2), alberta: [0, 1] } as Layout['land'];
    const show = nearly({ step: 'cards', land, hands: [['alberta', 'japan', 'siam', 'wild-1', 'wild-2']] });
    expect([winner(show.play(move('cutShort'))), show.cues.at(-1)]).toEqual(['Ann', 'win']);
  });
});

describe('R20', () => {
  /** Ann, who is red, is about to take Bo's last territory. Cy has these, and Di the rest. */
  const lastStand = (missions: Mission[], layout: Layout = {}, cy = 3) =>
    arrange(
      strait(9, 2, {
        names: NAMES.slice(0, 4),
        missions,
        rest: [3],
        land: holding(2, some(cy + 1).slice(1)),
        ...layout,
      }),
    );
  const others = (ann: Mission, cy: Mission): Mission[] => [ann, 'hold-18', cy, 'destroy-yellow'];

  test('destroying the colour wins, ahead of someone with more territories', () => {
    const show = capture(lastStand(others('destroy-blue', 'asia-africa')));
    expect([ranksOn(show), gameOn(show).step]).toMatchObject([[1, 4, 3, 2], { goal: 'missions' }]);
    expect(show.operator.players.map(({ points }) => points)).toEqual([5, 1, 2, 3]);
  });

  test('a mission against your own colour becomes 24 territories', () => {
    expect(seatOf(lastStand(others('destroy-red', 'asia-africa')), 'Ann').objective).toMatchObject({
      text: 'Hold 24 territories',
      standing: '1 of 24 territories',
      note: 'Was: destroy red (own colour)',
    });
  });

  test('so by default does one whose colour somebody else destroys', () => {
    const show = lastStand(others('asia-africa', 'destroy-blue'));
    expect(seatOf(show, 'Cy').objective).toMatchObject({ text: 'Destroy blue (Bo)', standing: '1 territory left' });
    expect([winner(capture(show)), seatOf(show, 'Cy').objective.text]).toEqual(['nobody', 'Hold 24 territories']);
  });

  test('which wins at once, out of turn, for someone who has them', () => {
    expect(winner(capture(lastStand(others('asia-africa', 'destroy-blue'), {}, 24)))).toBe('Cy');
  });

  test('by option that completes it', () => {
    const options = { targetFalls: 'completes' } as const;
    expect(winner(capture(lastStand(others('asia-africa', 'destroy-blue'), { options })))).toBe('Cy');
  });

  test('but not for someone who is out', () => {
    const options = { targetFalls: 'completes' } as const;
    const missions: Mission[] = ['asia-africa', 'destroy-red', 'destroy-blue', 'hold-18'];
    expect(winner(capture(lastStand(missions, { options }, 0)))).toBe('nobody');
  });

  test('when one capture completes two missions, the mover wins', () => {
    const layout = { options: { targetFalls: 'completes' }, land: { ...holding(0, some(23), 9), siam: [2, 1] } };
    expect(winner(capture(lastStand(others('hold-24', 'destroy-blue'), layout as Layout)))).toBe('Ann');
  });

  test('a mission that the deal has completed wins only once the setup is over', () => {
    const show = start({ goal: 'missions' });
    const own = within('north-america', 'australia').concat('peru');
    const rest = TERRITORIES.filter((at) => !own.includes(at));
    const file = show.save();
    for (const at of TERRITORIES) file.state.land[at].owner = own.includes(at) ? 0 : 1 + (rest.indexOf(at) % 2);
    ['north-america-australia', ...FAR].forEach((mission, place) => (file.state.players[place].mission = mission));
    show.play(act('room.loadGame', { file }), 'Enter');
    expect([winner(show), winner(show.play('Shift+Enter'))]).toEqual(['nobody', 'Ann']);
  });

  test('then all missions are shown with how near they came, and undo hides them again', () => {
    const show = capture(lastStand(others('destroy-blue', 'north-america-africa')));
    const shown = () => (show.display.game as unknown as RiskView).players.map(({ objective }) => objective);
    expect(shown().map(({ text, standing }) => `${text}: ${standing}`)).toEqual([
      'Destroy blue (Bo): Destroyed',
      'Hold 18 territories with 2 armies on each: 0 of 18 territories',
      'Hold North America and Africa: 3 of 15 territories',
      'Destroy yellow (Cy): 3 territories left',
    ]);
    show.play('Mod+z');
    expect(shown()).toEqual([null, null, null, null]);
  });
});

describe('R21', () => {
  const MISSIONS_HELD: Mission[] = ['asia-africa', 'europe-australia', 'destroy-red'];
  const WORDS = [/Asia and Africa|"asia"/, /third continent|"australia"/, /destroy/i];
  const found = (view: unknown) => WORDS.map((words) => words.test(JSON.stringify(view)));

  test('a mission is on its owner’s phone and on the console, and nowhere else', () => {
    const show = arrange({ missions: MISSIONS_HELD }).join('Fan');
    expect(['Ann', 'Bo', 'Cy', 'Fan'].map((name) => found(show.phone(name)))).toEqual([
      [true, false, false],
      [false, true, false],
      [false, false, true],
      [false, false, false],
    ]);
    expect([found([show.display, show.audience]), found(show.operator)]).toEqual([
      [false, false, false],
      [true, true, true],
    ]);
  });

  test('the suggestions are the same whoever holds which, to the end of the game', () => {
    const land = {
      ...holding(1, within('africa'), 4),
      ukraine: [0, 9],
      brazil: [1, 9],
      siam: [2, 9],
    } as Layout['land'];
    const shows = [MISSIONS_HELD, MISSIONS_HELD.toReversed()].map((missions) => arrange({ missions, land }));
    let moves = 0;
    for (; shows.every((show) => !gameOn(show).finished); moves++) {
      const [one, other] = shows.map((show) => [show.suggestions, show.operator.hint, gameOn(show).advice]);
      expect(one).toEqual(other);
      for (const show of shows) show.play(move('takeAdvice'));
    }
    expect(moves).toBeGreaterThan(20);
  });

  test.each(['missions', 'capitals'] as const)('with no phones, the first suggestion plays %s to the end', (goal) => {
    const show = lobby([]).play(...NAMES.slice(0, 4).map((name) => act('room.addPlayer', { name })));
    show.play(act('room.startGame', { game: 'risk', options: { goal, placing: 'together' } })).followSuggestions(0);
    expect(gameOn(show).step).toMatchObject({ name: 'over', goal });
  });

  test('a game can turn neither to missions nor from them', () => {
    const refusals = [
      arrange().attempt(move('configure', { goal: 'missions' })),
      arrange({ missions: MISSIONS_HELD }).attempt(move('configure', { goal: 'rounds' })),
    ];
    expect(refusals.map((refusal) => refusal?.message)).toEqual(Array(2).fill(expect.stringContaining('whole game')));
  });
});
