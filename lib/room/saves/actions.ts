import { z } from 'zod';
import { Refusal } from '../../refusal';
import { versionOf } from '../../engine/game';
import { playOut } from '../../engine/playing';
import { findPerson } from '../people/roster';
import { FOREIGN, readSave, recast } from './file';
import { proposeTakers, seatTakers } from './takers';
import { noBots } from '../rounds/seating';
import { personId, roomAction } from '../define-action';

export const LOAD_GAME = 'room.loadGame';

export const loadAction = roomAction({
  id: LOAD_GAME,
  label: 'Load a saved game',
  params: z.strictObject({
    file: z.record(z.string(), z.unknown(), FOREIGN),
    seats: z.record(personId, personId.nullable()).optional(),
  }),
  run(before, params, context) {
    const save = readSave(params.file, context.site);
    if (save instanceof Refusal) return save;
    const { game, file } = save;
    const cast = seatTakers(before, proposeTakers(before, file, params.seats));
    if (cast instanceof Refusal) return cast;
    const loaded = recast(save, cast.takers);
    if (loaded instanceof Refusal) return loaded;
    const { room } = cast;
    const { state, seats, history } = loaded;
    if (game.seats.some(({ id, bots }) => !bots && seats[id]?.some((held) => findPerson(room, held)?.bot)))
      return noBots(game);

    const stocked = {
      ...room,
      lobby: { ...room.lobby, game: game.id },
      ...(game.questions && {
        questions: file.questions,
        inOrder: file.inOrder,
        asked: [...new Set([...room.asked, ...file.asked])],
      }),
    };
    const next = playOut(stocked, context, context.site, ({ startOver, record }) => {
      startOver();
      history.forEach(record);
      return { game: game.id, version: versionOf(game), seats, state };
    });
    if (next instanceof Refusal || !game.finished(state)) return next;
    // A game that was over before it was loaded has had its points.
    return { ...next, night: { ...next.night, disregarded: next.play?.serial ?? null } };
  },
});
