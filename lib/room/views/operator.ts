import { availableActions } from '../../engine/available';
import { castOf } from '../../engine/cast';
import { stateOf } from '../../engine/state';
import { merged } from '../../objects';
import type { OperatorView, Presence } from '../../protocol';
import { hasSparePhone } from '../people/hand-over';
import { listed } from '../people/roster';
import { gameOf, sayIn, sceneOf, type Room, type Site } from '../room';
import { draftOf, nextRound } from '../rounds/order';
import { pointsOf } from '../scores/standings';
import { teamOf } from '../teams/teams';
import { admissionView, faceOf } from './admission';
import { eveningView } from './evening';
import { publicGame } from './game';
import { hintOf, undoneOf } from './hints';
import { questionsView } from './questions';
import { addressOf, seatsOf, triedIn } from './seats';
import type { SeatRole } from '../../engine/game';
import type { Say } from '../../language/translator';
import { section } from './section';

const seatListing = ({ label, standIn, ...role }: SeatRole, say: Say) => ({
  ...role,
  label: say(label),
  ...(standIn && { standIn: say(standIn) }),
});

const roster = section((room, site) => {
  const [{ seatOf }, tried] = [seatsOf(room, site), triedIn(room)];
  return listed(room).map((person) => {
    const { id, name, phone, bot, removed } = person;
    return {
      id,
      name,
      bot,
      ...faceOf(person),
      points: pointsOf(room, id),
      seat: seatOf(id),
      hasPhone: phone !== null,
      connected: false,
      link: null,
      tried: tried(id),
      removed,
      spare: hasSparePhone(room, person, site),
      team: teamOf(room, person)?.id ?? null,
    };
  });
});

const aroundTheGame = section((room, site) => {
  const [{ game }, say] = [seatsOf(room, site), sayIn(room, site)];
  const round = room.play ? draftOf(room, site, game.id) : nextRound(room, site);
  const seats = game.seats.map((role) => seatListing(role, say));
  return {
    language: room.language,
    claims: { open: room.claims.open, waiting: room.claims.waiting.map(({ number, player }) => ({ number, player })) },
    admission: admissionView(room, site),
    evening: eveningView(room, site),
    code: room.code,
    locked: room.locked,
    codeHidden: room.codeHidden,
    stageOnPhones: room.stageOnPhones,
    checking: room.check !== null,
    muted: room.muted,
    address: addressOf(room, site),
    addresses: [...site.addresses],
    staging: room.staging,
    rehearsal: room.rehearsal,
    setup: { game: game.id, options: round.options, seats, item: round.id || null },
    preferences: room.preferences,
  };
});

export function operatorView(
  room: Room,
  site: Site,
  presence: Presence,
  shared = publicGame(room, site),
): OperatorView {
  const { play } = room;
  return {
    revision: room.revision,
    ...aroundTheGame(room, site),
    players: roster(room, site).map((one) =>
      presence.players.has(one.id) ? { ...one, connected: true, link: presence.players.get(one.id) ?? null } : one,
    ),
    game: play && shared && merged(shared, gameOf(play, site).operatorView(stateOf(room, site), castOf(room, site))),
    hint: sayIn(room, site)(hintOf(room, site)),
    undone: undoneOf(room, site),
    ...availableActions(room, site),
    scene: sceneOf(room, site),
    moment: room.moment,
    displays: presence.displays,
    speakers: presence.speakers ?? [],
    notSaving: presence.notSaving ?? null,
    quizmaster: { generation: room.quizmasterGeneration, tablets: presence.tablets ?? 0 },
    questions: questionsView(room, site),
  };
}
