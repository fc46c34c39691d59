import { z } from 'zod';
import { msg } from '../../language/words';
import { notNow, Refusal } from '../../refusal';
import { opened } from '../ceremony/opening';
import { sceneOn } from '../ceremony/scenes';
import { line, personId, roomAction } from '../define-action';
import { isolated } from '../people/names';
import { LOBBY, type Room, type Site } from '../room';
import { LONGEST } from '../stage/state';
import { entrantName } from '../teams/teams';
import { castingOf } from './entrants';
import { counting, itemId, itemsSchema, multiplier, type WrittenItem } from './items';
import { putOnStage } from './on-stage';
import { changePlayed, changeRound, markBegun, nextItem, withUpcoming } from './order';
import { shortageOf } from './shortage';
import { checkStart, describePassedOver, startRound } from './start';
import { titleOf, type Item } from './state';

const packsOf = (items: (Item | WrittenItem)[]) =>
  items.flatMap((item) => ('questions' in item ? (item.questions?.packs ?? []) : []));

/** One that was there already may have been deleted since, and must not stop other changes. */
function unknownPack(room: Room, items: WrittenItem[], { library }: Site): Refusal | false {
  const known = new Set([...library.packs.map(({ id }) => id), ...packsOf(room.upcoming)]);
  const unknown = packsOf(items).find((id) => !known.has(id));
  return unknown !== undefined && new Refusal('bad-params', msg('packs: There is no pack "{id}".', { id: unknown }));
}

function nextTie(room: Room, site: Site) {
  const round = nextItem(room);
  const tie = round?.kind === 'round' && castingOf(room, site, round).tie;
  return tie ? { round, tie } : null;
}

const CUES = { round: 'titleCard', interval: 'holding', slide: 'slide', standings: 'scores' };

export const orderActions = [
  roomAction({
    id: 'room.nextItem',
    label: msg('Start the next item of the running order'),
    scenes: [LOBBY],
    keys: ['n'],
    takesKeys: true,
    params: z.strictObject({ ceremony: z.boolean().optional() }),
    blocked(room, site) {
      const item = nextItem(room);
      if (!item) return notNow(msg('Nothing is left in the running order.'));
      const start = item.kind === 'round' && checkStart(room, site, item);
      return start instanceof Refusal && start;
    },
    // Seats that the host meant to pick, or that a team would lose, are not for a clicker to settle.
    suggest(room, _, site) {
      const item = nextItem(room);
      if (sceneOn(room)) return false;
      if (item?.kind !== 'round') return 'advance';
      return (item.entrants.who === 'picked' && !item.seats) || describePassedOver(room, site, item)
        ? 'judge'
        : 'advance';
    },
    describe(room) {
      const item = nextItem(room);
      const title = isolated(item ? titleOf(item) : '');
      return item?.kind === 'round' ? msg('Start {title}', { title }) : msg('Next: {title}', { title });
    },
    explain(room, _, site) {
      const item = nextItem(room);
      return (item?.kind === 'round' && (describePassedOver(room, site, item) ?? shortageOf(room, site, item))) || '';
    },
    run(room, { ceremony }, context) {
      const item = nextItem(room);
      if (!item) return room;
      const begun =
        item.kind === 'round'
          ? startRound(room, context.site, item, context)
          : markBegun({ ...room, lobby: { ...room.lobby, game: null } }, item);
      if (begun instanceof Refusal) return begun;
      const next = putOnStage(room, begun, item, context.now);
      if (item.kind !== 'round' || next.titleCardUntil) context.cue(CUES[item.kind]);
      return opened(room, next, ceremony, context);
    },
  }),
  roomAction({
    id: 'room.settleTie',
    label: msg('Let someone through a tie at the cut'),
    scenes: [LOBBY],
    params: z.strictObject({ entrant: personId }),
    blocked: (room, site) => !nextTie(room, site) && notNow(msg('There is no tie to settle.')),
    propose: (room, site) => ({ entrant: nextTie(room, site)?.tie.between[0] ?? '' }),
    suggest: () => 'judge',
    describe: (room, { entrant }) => msg('Let {name} through', { name: isolated(entrantName(room, entrant)) }),
    run(room, { entrant }, { site }) {
      const next = nextTie(room, site);
      if (!next?.tie.between.includes(entrant)) return new Refusal('not-allowed', msg('They are not in the tie.'));
      return changeRound(room, next.round, { admitted: [...next.round.admitted, entrant] });
    },
  }),
  roomAction({
    id: 'room.setRunningOrder',
    label: msg('Change the running order'),
    params: z.strictObject({ items: itemsSchema }),
    run: (room, { items }, { site }) => unknownPack(room, items, site) || withUpcoming(room, site, items),
  }),
  roomAction({
    id: 'room.skipItem',
    label: msg('Skip an item, or put it back'),
    params: z.strictObject({ item: itemId, on: z.boolean().optional() }),
    run(room, { item: id, on = true }) {
      if (!room.upcoming.some((item) => item.id === id)) return notNow(msg('That item is not waiting to be played.'));
      return { ...room, upcoming: room.upcoming.map((item) => (item.id === id ? { ...item, skipped: on } : item)) };
    },
  }),
  roomAction({
    id: 'room.amendRound',
    label: msg('Change the title of a round that has begun, or how it counts'),
    params: z.strictObject({
      round: itemId,
      title: line(LONGEST.title).min(1).optional(),
      counts: counting.optional(),
      multiplier: multiplier.optional(),
    }),
    run: (room, { round, ...change }) =>
      room.played.some(({ id, kind }) => id === round && kind === 'round')
        ? changePlayed(room, round, change)
        : new Refusal('bad-params', msg('round: No round "{round}" has begun.', { round })),
  }),
];
