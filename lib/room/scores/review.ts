import { z } from 'zod';
import { msg } from '../../language/words';
import { castOf } from '../../engine/cast';
import { playOut } from '../../engine/playing';
import { stateOf } from '../../engine/state';
import { parseParams } from '../../params';
import { csvOf } from '../../questions/write-csv';
import { notNow, Refusal } from '../../refusal';
import { roomAction } from '../define-action';
import { gameOf, type Room, type Site } from '../room';
import { itemId } from '../rounds/items';
import type { ItemId } from '../rounds/state';
import { keepRecord } from './record';

// Going through a round, during it or long after.

/** The room with that round's game in hand. */
function reopened(room: Room, site: Site, round: ItemId) {
  const item = room.played.find(({ id }) => id === round);
  if (item?.kind !== 'round') return new Refusal('bad-params', msg('No round "{round}" has been played.', { round }));
  const game = gameOf(item, site);
  const play = room.play?.item === round ? room.play : item.kept;
  if (!game.review) return notNow(msg('{game} keeps no answers.', { game: game.title }));
  if (!play) return notNow(msg('That round was not finished, so its answers were not kept.'));
  const then = { ...room, play };
  return { game, review: game.review, then, state: stateOf(then, site), cast: castOf(then, site), title: item.title };
}

export function reportOf(room: Room, site: Site, round: ItemId) {
  const found = reopened(room, site, round);
  if (found instanceof Refusal) return found;
  const { game, review, state, cast, title } = found;
  return { round, title, game: game.id, ...review.report(state, cast) };
}

export function reportCsv(room: Room, site: Site, round: ItemId): string | Refusal {
  const found = reopened(room, site, round);
  if (found instanceof Refusal) return found;
  const { review, state, cast } = found;
  return csvOf(
    review
      .rows(state, cast)
      .map((row) => row.map((cell) => (cell === null || typeof cell === 'number' ? cell : cast.say(cell)))),
    cast.say,
  );
}

export const reviewAction = roomAction({
  id: 'room.reviewRound',
  label: msg('Change a mark in a round, even after it has ended'),
  params: z.strictObject({ round: itemId, action: z.string().max(100), params: z.record(z.string(), z.unknown()) }),
  run(room, sent, context) {
    const { site, actor } = context;
    const found = reopened(room, site, sent.round);
    if (found instanceof Refusal) return found;
    const { game, review, then, state, cast } = found;
    const action = game.actions.find(({ id }) => id === sent.action && review.amendments.includes(id));
    if (!action)
      return new Refusal(
        'unknown-action',
        msg('That round takes only {actions}.', { actions: review.amendments.join(', ') }),
      );
    const params = parseParams(action.params ?? z.strictObject({}), sent.params);
    if (params instanceof Refusal) return params;
    const next =
      action.blocked?.(state, cast) ||
      action.rejects?.(state, params, actor, cast) ||
      playOut(then, site, context, (given, inGame) => action.run(given, params, inGame));
    if (next instanceof Refusal || then.play === room.play) return next;
    return { ...room, played: keepRecord(next, site).played };
  },
});
