import { z } from 'zod';
import { msg } from '../../language/words';
import { notNow, Refusal } from '../../refusal';
import { BOT_LEVELS } from '../../engine/bot-levels';
import { personId, roomAction } from '../define-action';
import {
  addPerson,
  changePerson,
  findPerson,
  isComputer,
  namesake,
  nobody,
  present,
  unusedName,
} from '../people/roster';
import { LOBBY, sayIn, type Room, type Site } from '../room';
import { inTeams, teamOf } from '../teams/teams';
import { castingOf, playersWanted, type Casting } from './entrants';
import { fillSeats } from './free-seats';
import { changeRound, nextRound } from './order';
import { botSeat, playingRoles } from './roles';
import { noBots, seatPerson } from './seating';
import { checkStart } from './start';

/** A team sends one member, so a second takes the first one's seat. Null if nobody has to give way. */
function inPlaceOfTeamMate(room: Room, { game, seats, crowd }: Casting, player: string, seat: string | null) {
  const team = inTeams(room) && !crowd && teamOf(room, findPerson(room, player));
  const role = playingRoles(game.seats).find(({ id }) => id === seat);
  const mate = team && role && seats[role.id]?.find((id) => findPerson(room, id)?.team === team.id);
  if (!mate || mate === player) return null;
  const swapped = (held: string[]) => held.flatMap((id) => (id === player ? [] : id === mate ? player : id));
  return Object.fromEntries(Object.entries(seats).map(([id, held]) => [id, swapped(held)]));
}

/** A bot takes its seat even among chosen ones, and whoever had it moves to a free one. */
function seatBot(room: Room, site: Site, bot: string): Room {
  const round = nextRound(room, site);
  if (room.play || !round.seats) return room;
  const { game, seats } = castingOf(room, site, round);
  const role = botSeat(game.seats);
  if (!role) return room;
  const displaced = (seats[role.id] ?? []).flatMap((id) => findPerson(room, id) ?? []);
  return changeRound(room, round, {
    seats: fillSeats(room, game.seats, { ...seats, [role.id]: [bot] }, displaced, 'max'),
  });
}

export function seatNewBot(room: Room, site: Site): Room {
  const added = room.people.at(-1);
  return added?.bot ? seatBot(room, site, added.id) : room;
}

/** What the computer is called as the next game's opponent, and who has that seat. */
function opponentOf(room: Room, site: Site) {
  const { game, seats } = castingOf(room, site, nextRound(room, site));
  const role = botSeat(game.seats);
  return (
    role && { name: sayIn(room, site)(role.standIn ?? role.label), holder: findPerson(room, seats[role.id]?.[0] ?? '') }
  );
}

/** With people from the audience in the seats that the round is short of. Null unless that lets it start. */
function toppedUp(room: Room, site: Site): Room | null {
  const round = nextRound(room, site);
  if (!round.seats || round.entrants.who === 'top' || !(checkStart(room, site, round) instanceof Refusal)) return null;
  const casting = castingOf(room, site, round);
  const seats = fillSeats(room, casting.game.seats, casting.seats, room.people, 'min');
  const filled = changeRound(room, round, { seats });
  return checkStart(filled, site, nextRound(filled, site)) instanceof Refusal ? null : filled;
}

export const seatActions = [
  roomAction({
    id: 'room.seatPlayer',
    label: msg('Seat someone for the next game'),
    scenes: [LOBBY],
    params: z.strictObject({ player: personId, seat: z.string().max(40).nullable() }),
    rejects: (room, { player }) => findPerson(room, player)?.removed !== false && nobody(player),
    run(room, { player, seat }, { site }) {
      const casting = castingOf(room, site, nextRound(room, site));
      const { game, round } = casting;
      if (findPerson(room, player)?.bot && game.seats.some(({ id, bots }) => id === seat && !bots)) return noBots(game);
      const seats = inPlaceOfTeamMate(room, casting, player, seat) ?? seatPerson(game, casting.seats, player, seat);
      return seats instanceof Refusal ? seats : changeRound(room, round, { seats });
    },
  }),
  roomAction({
    id: 'room.seatComputer',
    label: msg('Have the computer be the opponent in the next game'),
    scenes: [LOBBY],
    params: z.strictObject({ bot: z.enum(BOT_LEVELS) }),
    run(room, { bot }, { site }) {
      const opponent = opponentOf(room, site);
      if (!opponent) return new Refusal('not-allowed', msg('The next game has no opponent for the computer to play.'));
      const { name, holder } = opponent;
      const named = namesake(room, name);
      const known = holder?.bot ? holder : named?.phone === null ? named : present(room).findLast(isComputer);
      if (known) return seatBot(changePerson(room, known.id, { bot }), site, known.id);
      const added = addPerson(room, unusedName(room, name), null, bot);
      return added instanceof Refusal ? added : seatNewBot(added, site);
    },
  }),
  roomAction({
    id: 'room.fillSeats',
    label: msg('Fill the empty seats from the audience'),
    scenes: [LOBBY],
    blocked: (room, site) => !toppedUp(room, site) && notNow(msg('No seat has to be filled from the audience.')),
    suggest: () => 'judge',
    run: (room, _, { site }) => toppedUp(room, site) ?? room,
  }),
  roomAction({
    id: 'room.seatInOrder',
    label: msg('Seat people in the order they joined'),
    scenes: [LOBBY],
    blocked(room, site) {
      const { seats, admitted } = nextRound(room, site);
      return !seats && admitted.length === 0 && notNow(msg('People are already seated in order.'));
    },
    suggest(room, _, site) {
      const round = nextRound(room, site);
      const unready = round.seats !== null && checkStart(room, site, round) instanceof Refusal;
      return unready && playersWanted(room, site, round) === 0 && !toppedUp(room, site) && 'judge';
    },
    describe: (room, _, site) =>
      nextRound(room, site).entrants.who === 'top' ? msg('Seat people by the standings') : '',
    run: (room, _, { site }) => changeRound(room, nextRound(room, site), { seats: null, admitted: [] }),
  }),
];
