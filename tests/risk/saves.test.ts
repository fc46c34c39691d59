import { expect, test } from 'vitest';
import { reasonOf } from '@/lib/refusal';
import { TERRITORIES } from '@/lib/games/risk/map';
import { english } from '../support/language';
import { edited } from '../support/edited';
import { arrange, corner, deal, gameOn, load, lobby, move, start, STRAIT, SURE_WIN, type Layout } from './table';

const [OURS, THEIRS, DISCARDS, SPARE] = deal('iic', 'cca', 'ica', 'iiiicccaaaaww');
const MID: Layout = { hands: [OURS, THEIRS], discards: DISCARDS, round: 3 };

const attacking = () => corner(3, 2, MID);
const placing = () => corner(3, 2, { ...MID, step: 'place' });
const trading = () => corner(3, 2, { ...MID, step: 'cards' });
const timed = () => corner(3, 2, { options: { turnSeconds: 60 } });
const defending = () => corner(3, 2, { options: { defence: 'choose' } }).play(move('attack', STRAIT));
const occupying = () =>
  corner(9, 2)
    .loadDice(...SURE_WIN)
    .play(move('attack', STRAIT));
const withoutBo = () => arrange({ rest: [0, 2] });
const duel = () => arrange({ names: ['Ann', 'Bo'], rest: [null], land: { alaska: [0, 1], peru: [1, 1] } });
const lastRound = () => arrange({ round: 3, current: 2, options: { goal: 'rounds', rounds: 3 } });
const over = () => lastRound().play('Shift+e', 'ArrowRight');
const claiming = () => start({ territories: 'claimed' }).play(move('claim', { territory: 'alaska' }));
const deploying = () => claiming().play(...TERRITORIES.slice(1).map((territory) => move('claim', { territory })));

const onMissions = () => arrange({ missions: ['hold-24', 'destroy-red', 'asia-africa'] });
const withCapitals = () => arrange({ capitals: ['alaska', 'ontario', 'greenland'], hands: [OURS] });
const halfPlaced = () => start({ placing: 'together' }).play('Enter');
const halfChosen = () => start({ placing: 'auto', goal: 'capitals' }).play('Enter');
const hurried = () => arrange({ round: 3, options: { finish: { minutes: 30 } } });

const STOPPED = { running: false, left: 1000, length: 60_000 };

test.each([
  [attacking, 'players.1.hand.0', OURS[0], 'A card is in two places.'],
  [attacking, 'players.0.hand.1', OURS[0], 'A card is in two places.'],
  [attacking, 'discards.0', OURS[0], 'A card is in two places.'],
  [attacking, 'players.0.hand.0', 'wild-3', 'players.0.hand.0: '],
  [attacking, 'discards', DISCARDS.slice(1), 'do not fit the number of sets'],
  [attacking, 'setsTurnedIn', 0, 'do not fit the number of sets'],
  [attacking, 'players.0.hand', SPARE.slice(0, 6), 'too many cards'],
  [attacking, 'players.1.hand', SPARE.slice(0, 7), 'too many cards'],
  [trading, 'players.0.hand', SPARE.slice(0, 7), 'too many cards'],
  [withoutBo, 'players.1.hand', OURS, 'too many cards'],
  [attacking, 'land.peru.armies', 0, 'Peru has no army.'],
  [attacking, 'land.peru.armies', 1.5, 'land.peru.armies: '],
  [attacking, 'land.peru', undefined, 'land.peru: '],
  [attacking, 'land.atlantis', { owner: 0, armies: 1 }, 'atlantis'],
  [attacking, 'land.peru.owner', 3, 'not in the game'],
  [attacking, 'land.peru.owner', null, 'Only a game for two has neutrals.'],
  [attacking, 'current', 3, 'not in the game'],
  [occupying, 'battle.defender', 5, 'not in the game'],
  [occupying, 'news.0.by', 5, 'not in the game'],
  [attacking, 'players.1.colour', 'red', 'Two players share a colour.'],
  [attacking, 'players.1.id', 'p1', 'two seats'],
  [withoutBo, 'current', 1, 'An eliminated player has the turn.'],
  [withoutBo, 'eliminated', [], 'those without a territory'],
  [withoutBo, 'eliminated', [1, 1], 'those without a territory'],
  [attacking, 'eliminated', [2], 'those without a territory'],
  [duel, 'land.peru.owner', null, 'those without a territory'],
  [attacking, 'round', 0, 'The round is impossible.'],
  [attacking, 'turns', 2, 'The round is impossible.'],
  [attacking, 'turns', 10, 'The round is impossible.'],
  [attacking, 'settings.goal', 'share', 'with its goal reached'],
  [lastRound, 'settings.rounds', 2, 'The round is impossible.'],
  [attacking, 'players.0.reserve', 1, 'out of turn'],
  [placing, 'players.1.reserve', 1, 'out of turn'],
  [placing, 'players.0.reserve', 0, 'do not fit the hand'],
  [placing, 'players.0.hand', SPARE.slice(0, 5), 'do not fit the hand'],
  [placing, 'step.spoils', true, 'The capture is impossible.'],
  [placing, 'captured', true, 'The capture is impossible.'],
  [attacking, 'aim', { from: 'alaska', to: 'peru' }, 'The attack is impossible.'],
  [placing, 'aim', STRAIT, 'The attack is impossible.'],
  [defending, 'step.order.dice', 3, 'The attack is impossible.'],
  [defending, 'step.order', { ...STRAIT, stopAt: 3 }, 'The attack is impossible.'],
  [defending, 'step.order.to', 'japan', 'The attack is impossible.'],
  [defending, 'settings.defence', 'most', 'The attack is impossible.'],
  [defending, 'land.kamchatka.armies', 1, 'The attack is impossible.'],
  [occupying, 'land.kamchatka.owner', 1, 'The capture is impossible.'],
  [occupying, 'land.kamchatka.armies', 4, 'The capture is impossible.'],
  [occupying, 'captured', false, 'The capture is impossible.'],
  [occupying, 'battle.attack.0', 7, 'battle.attack.0: '],
  [timed, 'clock', { running: true, endsAt: 1, length: 60_000 }, 'clock.'],
  [timed, 'settings.turnSeconds', null, 'a clock that it does not use'],
  [attacking, 'step', { name: 'over', goal: 'world', replay: null }, 'nobody having won'],
  [over, 'step.goal', 'share', 'nobody having won'],
  [over, 'settings.rounds', 4, 'nobody having won'],
  [over, 'settings.goal', 'world', 'nobody having won'],
  [over, 'step.replay.frame', 10, 'nobody having won'],
  [
    () => arrange({ rest: [0], step: { name: 'over', goal: 'world', replay: null } }),
    'step',
    { name: 'attack' },
    'one player left',
  ],
  [attacking, 'step', { name: 'deploy' }, 'before the setup has ended'],
  [claiming, 'players.0.hand', OURS, 'before the setup has ended'],
  [claiming, 'clock', STOPPED, 'before the setup has ended'],
  [claiming, 'current', 0, 'not claimed in turn'],
  [claiming, 'land.peru.owner', 1, 'Peru has no army.'],
  [deploying, 'step', { name: 'claim' }, 'not claimed in turn'],
  [deploying, 'players.0.reserve', 99, 'do not add up'],
  [deploying, 'land.peru.armies', 2, 'do not add up'],
  [onMissions, 'players.1.mission', 'hold-24', 'a mission of their own'],
  [onMissions, 'players.1.mission', 'destroy-white', 'no unused colour'],
  [onMissions, 'players.1.mission', null, 'a mission of their own'],
  [onMissions, 'settings.goal', 'world', 'that its goal does not use'],
  [onMissions, 'players.1.fellTo', 0, 'fell who cannot have'],
  [duel, 'settings.goal', 'missions', 'too few players'],
  [withCapitals, 'players.1.capital', 'alaska', 'a capital of their own'],
  [withCapitals, 'players.0.hand.0', 'ontario', 'card is in play'],
  [halfPlaced, 'players.0.placing', {}, 'unseen armies'],
  [attacking, 'players.0.placing', {}, 'unseen armies'],
  [halfPlaced, 'settings.placing', 'turns', 'nothing to choose'],
  [halfChosen, 'step', { name: 'together' }, 'A capital is impossible.'],
  [hurried, 'finish.lastRound', 2, 'finishing time is impossible'],
  [hurried, 'finish', null, 'finishing time is impossible'],
  [hurried, 'pace.turns', [[]], 'finishing time is impossible'],
])('a file is refused for its own reason (%#)', (begin, path, value, reason) => {
  const show = begin();
  const [file, before] = [show.save(), show.room];
  expect(gameOn(lobby(file.people.map(({ name }) => name)).play(load(file)))).toEqual(gameOn(show));
  expect(reasonOf(show.attempt(load(edited(file, `state.${path}`, value))), english), path).toMatchObject({
    code: 'bad-file',
    message: expect.stringContaining(reason),
  });
  expect(show.room).toBe(before);
});

test.each([
  ['owners.0', 3],
  ['armies.0', 0],
  ['armies', [1]],
  ['current', 3],
])('a file is refused for a turn in its history with %s at %j', (path, value) => {
  const show = attacking();
  expect(show.attempt(load(edited(show.save(), `history.1.${path}`, value)))?.param).toBe(`history.1.${path}`);
});
