import { z } from 'zod';
import { asIssue } from '../../params';
import { msg } from '../../language/words';
import { Refusal } from '../../refusal';
import { openPlay } from '../../engine/playing';
import { findPerson, present } from '../people/roster';
import { FOREIGN, readSave, recast } from './file';
import { proposeTakers, seatTakers, teamsFor } from './takers';
import { noBots } from '../rounds/seating';
import { personId, roomAction } from '../define-action';
import { ownDeck } from '../rounds/deck';
import { draftOf } from '../rounds/order';
import type { Lineup } from '../teams/state';
import { lineupOf } from '../teams/teams';
import { sayIn } from '../room';

export const LOAD_GAME = 'room.loadGame';

export const loadAction = roomAction({
  id: LOAD_GAME,
  label: msg('Load a saved game'),
  params: z.strictObject({
    file: z.record(z.string(), z.unknown(), asIssue(FOREIGN)),
    seats: z.record(personId, personId.nullable()).optional(),
  }),
  run(before, params, context) {
    const save = readSave(params.file, context.site);
    if (save instanceof Refusal) return save;
    const { game, file } = save;
    const cast = seatTakers(before, proposeTakers(present(before), file.people, params.seats));
    if (cast instanceof Refusal) return cast;
    const loaded = recast(save, cast.takers);
    if (loaded instanceof Refusal) return loaded;
    const { room } = cast;
    const { state, seats, history } = loaded;
    if (game.seats.some(({ id, bots }) => !bots && seats[id]?.some((held) => findPerson(room, held)?.bot)))
      return noBots(game);

    const say = sayIn(room, context.site);
    const teamed = game.teams ? teamsFor(room, state as Lineup, say) : { room, sides: [] };
    const opening = {
      round: { ...draftOf(room, context.site, game.id), options: {}, seats: null },
      seats,
      teams: teamed.sides,
      crowd: false,
      limited: false,
      deck: game.questions ? ownDeck(file.questions, file.inOrder) : null,
      lineup: lineupOf(teamed.room, teamed.sides, Object.values(seats).flat(), say),
    };
    const asked = game.questions ? [...new Set([...room.asked, ...file.asked])] : room.asked;
    const stocked = { ...teamed.room, asked, lobby: { ...room.lobby, game: game.id } };
    const next = openPlay(stocked, context.site, opening, context, ({ record }) => {
      history.forEach(record);
      // It may come from a laptop whose clock is ahead of this one's.
      return game.clocks?.pause(state, context.now) ?? state;
    });
    if (next instanceof Refusal || !next.play?.final) return next;
    // A game that was over before it was loaded has had its points.
    return { ...next, play: { ...next.play, final: { ...next.play.final, at: 0 } } };
  },
});
