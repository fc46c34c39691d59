import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { faultIn } from '@/lib/games/risk/invariants';
import type { Move } from '@/lib/games/risk/move';
import { saved } from '@/lib/games/risk/saved';
import type { Options } from '@/lib/games/risk/settings';
import { isSealed, type Risk } from '@/lib/games/risk/state';
import { pick, type Random } from '@/lib/random';
import { paused } from '@/lib/room/room';
import { seeded } from '../support/seeded';
import type { Show } from '../support/show';
import { Ledger } from './ledger';
import { doubtfulMove, legalMove } from './moves';
import { hasWon, isLegal, whoMoves } from './referee';
import { riskSubject } from './subject';
import { load, move, NAMES, ranksOn, start, stateOf } from './table';

const schema = saved.state(z.string());

const GOALS = ['missions', 'share', 'capitals', 'rounds', 'missions', 'capitals'] as const;

/** The first seven games cover every option between them, and the rest mix them by chance. */
function optionsFor(game: number, random: Random): Options {
  const any = <T>(...values: T[]) => (game < 7 ? values[game % values.length] : pick(values, random));
  return {
    territories: any('dealt', 'claimed'),
    placing: any('auto', 'together', 'turns'),
    sets: any('rising', 'rising', 'rising', 'fixed'),
    fortify: any('chain', 'adjacent'),
    defence: any('most', 'choose', 'most'),
    turnSeconds: any(null, 30),
    goal: game % 5 === 0 ? 'world' : GOALS[game % GOALS.length],
    rounds: 8,
    targetFalls: any('territories', 'completes'),
    capitals: any('short', 'all'),
    finish: game % 7 === 6 ? { minutes: 2 } : null,
  };
}

function expectNoLeak(show: Show, viewer: string, wording: boolean) {
  const { room } = show;
  const state = riskSubject.disguise(stateOf(show), show.id(viewer));
  const seen = (one: Show) =>
    JSON.stringify([one.display, one.audience, one.phone(viewer), wording && [one.operator.hint, one.suggestions]]);
  expect(seen(show.fork({ ...room, play: room.play && { ...room.play, state } }))).toBe(seen(show));
}

function expectSound(show: Show, ledger: Ledger) {
  const state = stateOf(show);
  expect(faultIn(state)).toBe(false);
  expect(ledger.faultIn(state)).toBe(false);
  const winners = state.players.flatMap((_, place) => (hasWon(state, place) ? place : []));
  expect(state.step.name === 'over' && state.step.goal !== 'rounds').toBe(winners.length > 0);
  if (winners.length > 0) expect(winners).toContain(ranksOn(show).indexOf(1));
  const json = JSON.stringify(paused(show.room.play, show.now, show.site)?.state);
  expect(isDeepStrictEqual(schema.parse(JSON.parse(json)), JSON.parse(json))).toBe(true);
}

/** Sends a move from someone's phone, which has to be accepted just when the referee allows it. */
function send(show: Show, sent: Move, place: number) {
  const before = show.room;
  const allowed = isLegal(stateOf(show), sent) && place === whoMoves(stateOf(show));
  const refusal = show.attempt({ ...sent, by: NAMES[place] });
  expect([refusal === null, show.room !== before], JSON.stringify([sent, refusal])).toEqual([allowed, allowed]);
  return allowed ? sent : null;
}

/** One thing happens. Gives the move that was made, `cut` for a turn ended from outside, or null for neither. */
function happen(show: Show, random: Random): Move | 'cut' | null {
  const state = stateOf(show);
  const chance = random();
  if (chance < 0.02) return send(show, legalMove(state, random), Math.floor(random() * state.players.length));
  if (chance < 0.2) return send(show, doubtfulMove(state, random), whoMoves(state));
  if (chance < 0.21 && state.round > 0) {
    show.play(show.wakeTime === null ? move('cutShort') : show.wakeTime - show.now);
    return 'cut';
  }
  if (chance < 0.23) show.attempt(move('goTo', { step: pick(['cards', 'place', 'attack', 'fortify'], random) }));
  else if (chance < 0.232) show.play(load(show.save()));
  else {
    const made = send(show, legalMove(state, random), whoMoves(state));
    expect(made, 'There is always a legal move.').not.toBeNull();
    return made;
  }
  return null;
}

/** The rare things that the games between them have to reach, for the checks to mean much. */
function sights(before: Risk, after: Risk): string[] {
  return [
    after.step.name === 'over' ? `won:${after.step.goal}` : after.step.name,
    'spoils' in after.step && after.step.spoils && 'spoils',
    Boolean(after.finish?.lastRound) && 'called',
    after.bonusTaken && 'bonus',
    after.discards.length < before.discards.length && 'reshuffle',
  ].filter((sight) => sight !== false);
}

const { PLAY_SEED = 1, PLAY_SCALE = 1 } = process.env;
const GAMES = 15 * Number(PLAY_SCALE);

test('random games of 2 to 6 players, under every goal, keep every invariant at every step', () => {
  const seen = new Set<string>();
  for (let game = 0; game < GAMES; game++) {
    const seed = Number(PLAY_SEED) * 1000 + game;
    const random = seeded(seed);
    const names = NAMES.slice(0, 2 + (game % 5));
    const show = start(optionsFor(game, random), names, seed);
    const ledger = new Ledger(stateOf(show));
    for (let step = 0; step < 1200 && stateOf(show).step.name !== 'over'; step++) {
      const before = stateOf(show);
      const made = happen(show, random);
      if (stateOf(show) === before) continue;
      ledger.enter(before, made, stateOf(show));
      expectSound(show, ledger);
      // The console's suggestion is slow to work out, so once play has begun it is only sampled.
      expectNoLeak(show, names[step % names.length], step % 40 === 0 || isSealed(stateOf(show).step.name));
      for (const sight of sights(before, stateOf(show))) seen.add(sight);
    }
  }
  expect([...seen].sort().join(' ')).toBe(
    'attack bonus called capitals cards claim defend deploy fortify occupy place reshuffle spoils together ' +
      'won:capitals won:missions won:rounds won:share won:world',
  );
});
