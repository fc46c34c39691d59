import { botsHaveTheMove } from '../../engine/bots';
import { castOf } from '../../engine/cast';
import { stateOf } from '../../engine/state';
import { Refusal } from '../../refusal';
import { isFresh, isSpent } from '../../timing/countdown';
import { countOf } from '../../words';
import { isolated } from '../people/names';
import { present } from '../people/roster';
import { gameOf, type Room, type Site } from '../room';
import { castingOf, playersWanted } from '../rounds/entrants';
import { followsOrder, nextItem, nextRound } from '../rounds/order';
import { roleOf } from '../rounds/seating';
import { checkStart } from '../rounds/start';
import { countdownOf, coverHint } from '../stage/stage';
import { withoutTeam } from '../teams/forming';
import { ceremonyHint } from './ceremony';
import { triedIn } from './seats';

const fullStop = (title: string) => `${isolated(title)}${/[.?!…]$/.test(title) ? '' : '.'}`;

function checkHint(room: Room): string {
  const phones = present(room).filter(({ phone }) => phone);
  const tried = triedIn(room);
  return `Ask everyone to press their button. ${phones.filter(({ id }) => tried(id)).length} of ${phones.length} have.`;
}

function seatingHint(room: Room, site: Site): string {
  const round = nextRound(room, site);
  const { game, seats } = castingOf(room, site, round);
  const benched =
    game.seats.some(({ bots }) => !bots) &&
    present(room).find(({ id, bot, phone }) => bot && phone && !roleOf(seats, id));
  if (benched)
    return `A bot still plays for ${isolated(benched.name)}, who gets no seat in ${game.title} until you hand it back.`;
  const wanted = playersWanted(room, site, round);
  if (wanted > 0)
    return `${game.title} needs ${countOf(wanted, 'more player')}. People scan the code, or you can type their names.`;
  const start = checkStart(room, site, round);
  if (start instanceof Refusal) return start.message;
  const loose = withoutTeam(room).length;
  const count = `${present(room).length} in the room${loose > 0 ? `, ${loose} in no team` : ''}`;
  const first = round.unplanned || !start.casting.game.seats.some(({ everyone }) => everyone);
  return `${count}. ${first ? 'Check the seats, then start' : 'Next up:'} ${fullStop(round.title)}`;
}

function lobbyHint(room: Room, site: Site): string {
  if (room.check) return checkHint(room);
  const next = nextItem(room);
  if (room.scoresShown && room.scoresAt.hidden > 0) return 'The standings are being revealed, from the bottom up.';
  if (!followsOrder(room) || next?.kind === 'round') return seatingHint(room, site);
  return next ? `Next up: ${fullStop(next.title)}` : 'That was the last item of the running order.';
}

export function hintOf(room: Room, site: Site): string {
  const { play } = room;
  const covering = coverHint(room) ?? ceremonyHint(room);
  if (!play) return covering ?? lobbyHint(room, site);
  const stalled = room.bots.paused && botsHaveTheMove(room, site) ? 'The bots are paused. ' : '';
  return covering ?? stalled + gameOf(play, site).hint(stateOf(room, site), castOf(room, site));
}

/** An undo can leave the screens as they were, as when it takes back the stopping of a clock. */
export function undoneOf(room: Room, site: Site): string | null {
  const { undone, past } = room;
  if (!undone) return null;
  const clock = countdownOf(room, site);
  const stopped = clock && !clock.running && !isFresh(clock) && !isSpent(clock);
  const again = !undone.redone && past.at(-1);
  return [
    `${undone.redone ? 'Redid' : 'Undid'} “${undone.label}”.`,
    ...(stopped ? ['The clock stays stopped.'] : []),
    ...(again ? [`Undo again for “${again.label}”.`] : []),
  ].join(' ');
}
