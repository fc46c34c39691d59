import { z } from 'zod';
import { notNow } from '../../refusal';
import { pointsOf, scoreboard } from './night';
import { gameOf } from '../room';
import { unlisted } from '../people/roster';
import { personId, roomAction } from '../define-action';

export const MAX_POINTS = 99_999;

export const scoreActions = [
  roomAction({
    id: 'room.showScores',
    label: 'Show or hide the night’s scores',
    keys: ['Shift+s'],
    params: z.strictObject({ on: z.boolean().optional() }),
    blocked: (room) =>
      !room.scoresShown &&
      scoreboard(room).length === 0 &&
      notNow('Nobody has points yet: they come when a game ends.'),
    describe: (room) => (room.scoresShown ? 'Hide the night’s scores' : 'Show the night’s scores'),
    run(room, { on = !room.scoresShown }, { cue }) {
      if (on) cue('scores');
      return { ...room, scoresShown: on };
    },
  }),
  roomAction({
    id: 'room.setPoints',
    label: 'Change someone’s points for the night',
    params: z.strictObject({ player: personId, points: z.int().min(-MAX_POINTS).max(MAX_POINTS) }),
    rejects: (room, { player }) => unlisted(room, player),
    // Kept as a difference, so that undoing a game still takes its points away.
    run(room, { player, points }) {
      const edit = points - pointsOf({ ...room.night, edits: {} }, player);
      return { ...room, night: { ...room.night, edits: { ...room.night.edits, [player]: edit } } };
    },
  }),
  roomAction({
    id: 'room.clearScores',
    label: 'Clear the night’s scores',
    confirm: { prompt: 'clear everyone’s points, which cannot be undone', gap: 500 },
    blocked: (room) => scoreboard(room).length === 0 && notNow('Nobody has points yet.'),
    run(room, _, { site }) {
      const { play } = room;
      const disregarded = play && gameOf(play, site).finished(play.state) ? play.serial : null;
      return { ...room, scoresShown: false, night: { results: [], edits: {}, disregarded } };
    },
  }),
];
