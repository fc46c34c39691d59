import { z } from 'zod';
import { msg } from '../../language/words';
import { notNow, Refusal } from '../../refusal';
import { personId, roomAction } from '../define-action';
import { unlisted } from '../people/roster';
import type { Room } from '../room';
import { itemId } from '../rounds/items';
import { changePlayed } from '../rounds/order';
import { tidyPoints } from './ranking';
import { hasPagesToTurn, pagesOf, revealNext, showStandings } from './showing';
import { isStillIn, pointsOf, recordedRounds, standingsOf } from './standings';
import { MAX_POINTS } from './state';

const points = z.number().min(-MAX_POINTS).max(MAX_POINTS).multipleOf(0.5);

const noPoints = (room: Room) =>
  standingsOf(room).length === 0 && notNow(msg('Nobody has points yet: they come when a game ends.'));

const notShown = ({ scoresShown }: Room) => !scoresShown && notNow(msg('The night’s scores are not on the display.'));

/** Their suggestions come before the next item's, so that a clicker goes through the standings first. */
export const revealActions = [
  roomAction({
    id: 'room.revealPlace',
    label: msg('Reveal the next place in the standings'),
    keys: ['Shift+v'],
    blocked: (room) => notShown(room) || (room.scoresAt.hidden === 0 && notNow(msg('Every place has been revealed.'))),
    suggest: () => 'advance',
    describe: ({ scoresAt }) => (scoresAt.page > 0 ? msg('Show the page above') : msg('Reveal the next place')),
    run(room, _, { cue }) {
      const next = revealNext(room);
      cue(next.scoresAt.hidden === 0 ? 'winnerRevealed' : 'placeRevealed');
      return next;
    },
  }),
  roomAction({
    id: 'room.pageScores',
    label: msg('Turn the page of the standings'),
    repeats: () => true,
    params: z.strictObject({ by: z.literal([1, -1]) }),
    variants: [
      { name: 'down', label: msg('Standings: next page'), keys: ['Shift+ArrowRight'], params: { by: 1 } },
      { name: 'up', label: msg('Standings: page before'), keys: ['Shift+ArrowLeft'], params: { by: -1 } },
    ],
    blocked: notShown,
    rejects(room, { by }) {
      const page = room.scoresAt.page + by;
      return (page < 0 || page >= pagesOf(room)) && notNow(msg('There is no such page.'));
    },
    suggest: (room, { by }) => by > 0 && hasPagesToTurn(room) && 'advance',
    run: (room, { by }) => ({ ...room, scoresAt: { ...room.scoresAt, page: room.scoresAt.page + by } }),
  }),
];

export const scoreActions = [
  roomAction({
    id: 'room.showScores',
    label: msg('Show or hide the night’s scores'),
    keys: ['Shift+s'],
    params: z.strictObject({ on: z.boolean().optional(), reveal: z.boolean().optional() }),
    blocked: (room) => !room.scoresShown && noPoints(room),
    describe: (room) => (room.scoresShown ? msg('Hide the night’s scores') : msg('Show the night’s scores')),
    run(room, { reveal = false, on = reveal || !room.scoresShown }, { cue }) {
      if (on) cue('scores');
      return on ? showStandings(room, reveal) : { ...room, scoresShown: false };
    },
  }),
  roomAction({
    id: 'room.setPoints',
    label: msg('Change someone’s points for the night'),
    params: z.strictObject({ player: personId, points }),
    rejects: (room, { player }) =>
      !isStillIn(room, player) && !standingsOf(room).some(({ id }) => id === player) && unlisted(room, player),
    // Kept as a difference, so that undoing a game still takes its points away.
    run(room, { player, points }) {
      const { edits } = room.night;
      const edit = tidyPoints(points - pointsOf(room, player) + (edits[player] ?? 0));
      return { ...room, night: { ...room.night, edits: { ...edits, [player]: edit } } };
    },
  }),
  roomAction({
    id: 'room.correctScore',
    label: msg('Correct a score in a finished round'),
    params: z.strictObject({ round: itemId, entrant: personId, score: points }),
    run(room, { round: id, entrant, score }) {
      const round = recordedRounds(room).find((one) => one.id === id);
      if (!round) return new Refusal('bad-params', msg('round: There is no finished round "{id}".', { id }));
      if (!round.record?.results.some((result) => result.id === entrant))
        return new Refusal('unknown-player', msg('"{entrant}" has no result in that round.', { entrant }));
      return changePlayed(room, id, { corrections: { ...round.corrections, [entrant]: score } });
    },
  }),
  roomAction({
    id: 'room.clearScores',
    label: msg('Clear the night’s scores'),
    confirm: { prompt: msg('press again to|clear everyone’s points, which cannot be undone'), gap: 500 },
    blocked: (room) => standingsOf(room).length === 0 && notNow(msg('Nobody has points yet.')),
    run: (room) => ({
      ...room,
      scoresShown: false,
      night: { edits: {}, clearedAt: room.moment },
      played: room.played.map((item) => (item.record ? { ...item, record: null, corrections: {} } : item)),
    }),
  }),
];
