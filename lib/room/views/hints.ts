import { msg, sentences, type Words } from '../../language/words';
import { botsHaveTheMove } from '../../engine/bots';
import { castOf } from '../../engine/cast';
import { stateOf } from '../../engine/state';
import { Refusal } from '../../refusal';
import { isFresh, isSpent } from '../../timing/countdown';
import { isolated } from '../people/names';
import { present } from '../people/roster';
import { gameOf, sayIn, type Room, type Site } from '../room';
import { castingOf, playersWanted } from '../rounds/entrants';
import { followsOrder, nextItem, nextRound } from '../rounds/order';
import { roleOf } from '../rounds/seating';
import { checkStart } from '../rounds/start';
import { countdownOf, coverHint } from '../stage/stage';
import { withoutTeam } from '../teams/forming';
import { ceremonyHint } from './ceremony';
import { triedIn } from './seats';
import { tableOf } from '../../engine/action-table';
import { nameOfMove } from '../../engine/undo-actions';
import { titleOf } from '../rounds/state';

/** A title that has its own last mark needs no full stop. */
const fullStop = (title: string) => `${isolated(title)}${/[.?!…]$/.test(title) ? '' : '.'}`;

const nextUp = (title: string) => msg('the title brings the full stop|Next up: {title}', { title: fullStop(title) });

function checkHint(room: Room): Words {
  const phones = present(room).filter(({ phone }) => phone);
  const tried = triedIn(room);
  return msg('Ask everyone to press their button. {tried, plural, other {# of {count} have.}}', {
    tried: phones.filter(({ id }) => tried(id)).length,
    count: phones.length,
  });
}

function seatingHint(room: Room, site: Site): Words {
  const round = nextRound(room, site);
  const { game, seats } = castingOf(room, site, round);
  const benched =
    game.seats.some(({ bots }) => !bots) &&
    present(room).find(({ id, bot, phone }) => bot && phone && !roleOf(seats, id));
  if (benched)
    return msg('A bot still plays for {name}, who gets no seat in {game} until you hand it back.', {
      name: isolated(benched.name),
      game: game.title,
    });
  const wanted = playersWanted(room, site, round);
  if (wanted > 0)
    return msg(
      '{game} needs {wanted, plural, one {# more player} other {# more players}}. People scan the code, or you can type their names.',
      { game: game.title, wanted },
    );
  const start = checkStart(room, site, round);
  if (start instanceof Refusal) return start.message;
  const loose = withoutTeam(room).length;
  const count = present(room).length;
  const first = round.unplanned || !start.casting.game.seats.some(({ everyone }) => everyone);
  const title = fullStop(round.title);
  return sentences(
    loose > 0
      ? msg('{count} in the room, {loose} in no team.', { count, loose })
      : msg('{count} in the room.', { count }),
    first ? msg('the title brings the full stop|Check the seats, then start {title}', { title }) : nextUp(round.title),
  );
}

function lobbyHint(room: Room, site: Site): Words {
  if (room.check) return checkHint(room);
  const next = nextItem(room);
  if (room.scoresShown && room.scoresAt.hidden > 0) return msg('The standings are being revealed, from the bottom up.');
  if (!followsOrder(room) || next?.kind === 'round') return seatingHint(room, site);
  return next ? nextUp(sayIn(room, site)(titleOf(next))) : msg('That was the last item of the running order.');
}

export function hintOf(room: Room, site: Site): Words {
  const { play } = room;
  const covering = coverHint(room) ?? ceremonyHint(room);
  if (!play) return covering ?? lobbyHint(room, site);
  const stalled = room.bots.paused && botsHaveTheMove(room, site) && msg('The bots are paused.');
  return covering ?? sentences(stalled, gameOf(play, site).hint(stateOf(room, site), castOf(room, site)));
}

/** An undo can leave the screens as they were, as when it takes back the stopping of a clock. */
export function undoneOf(room: Room, site: Site): string | null {
  const { undone, past } = room;
  if (!undone) return null;
  const clock = countdownOf(room, site);
  const stopped = clock && !clock.running && !isFresh(clock) && !isSpent(clock);
  const again = !undone.redone && past.at(-1);
  const actions = [...tableOf(site.games).actions.values()];
  const move = nameOfMove(undone, actions);
  const all = sentences(
    undone.redone ? msg('Redid “{move}”.', { move }) : msg('Undid “{move}”.', { move }),
    stopped && msg('The clock stays stopped.'),
    again && msg('Undo again for “{move}”.', { move: nameOfMove(again, actions) }),
  );
  return sayIn(room, site)(all);
}
