import { availableActions } from '../../engine/available';
import { castOf } from '../../engine/cast';
import { stateOf } from '../../engine/state';
import type { OperatorView, Presence } from '../../protocol';
import { hasSparePhone } from '../people/hand-over';
import { listed } from '../people/roster';
import { sayIn, sceneOf, type Room, type Site } from '../room';
import { draftOf, nextRound } from '../rounds/order';
import { pointsOf } from '../scores/standings';
import { activeTeams } from '../teams/teams';
import { admissionView, faceOf } from './admission';
import { eveningView } from './evening';
import { publicGame } from './game';
import { hintOf, undoneOf } from './hints';
import { questionsView } from './questions';
import { addressOf, seatsOf, triedIn } from './seats';
import type { SeatRole } from '../../engine/game';
import type { Say } from '../../language/translator';

const seatListing = ({ label, standIn, ...role }: SeatRole, say: Say) => ({
  ...role,
  label: say(label),
  ...(standIn && { standIn: say(standIn) }),
});

export function operatorView(
  room: Room,
  site: Site,
  presence: Presence,
  shared = publicGame(room, site),
): OperatorView {
  const { game, seatOf } = seatsOf(room, site);
  const [{ play }, say] = [room, sayIn(room, site)];
  const tried = triedIn(room);
  const round = play ? draftOf(room, site, game.id) : nextRound(room, site);
  return {
    revision: room.revision,
    language: room.language,
    players: listed(room).map(({ id, name, phone, bot, removed, team, photo, line }) => ({
      id,
      name,
      bot,
      ...faceOf({ photo, line }),
      points: pointsOf(room, id),
      seat: seatOf(id),
      hasPhone: phone !== null,
      connected: presence.players.has(id),
      link: presence.players.get(id) ?? null,
      tried: tried(id),
      removed,
      spare: hasSparePhone(room, { id, phone, team }, site),
      team: activeTeams(room).find((one) => one.id === team)?.id ?? null,
    })),
    claims: { open: room.claims.open, waiting: room.claims.waiting.map(({ number, player }) => ({ number, player })) },
    admission: admissionView(room, say),
    game: play && shared && { ...shared, ...game.operatorView(stateOf(room, site), castOf(room, site)) },
    hint: say(hintOf(room, site)),
    undone: undoneOf(room, site),
    evening: eveningView(room, site),
    ...availableActions(room, site),
    code: room.code,
    scene: sceneOf(room, site),
    moment: room.moment,
    locked: room.locked,
    codeHidden: room.codeHidden,
    stageOnPhones: room.stageOnPhones,
    checking: room.check !== null,
    muted: room.muted,
    address: addressOf(room, site),
    addresses: [...site.addresses],
    displays: presence.displays,
    speakers: presence.speakers ?? [],
    staging: room.staging,
    notSaving: presence.notSaving ?? null,
    quizmaster: { generation: room.quizmasterGeneration, tablets: presence.tablets ?? 0 },
    rehearsal: room.rehearsal,
    setup: {
      game: game.id,
      options: round.options,
      seats: game.seats.map((role) => seatListing(role, say)),
      item: round.id || null,
    },
    preferences: room.preferences,
    questions: questionsView(room, site),
  };
}
