import { msg, type Words } from '../../language/words';
import { inMajorUnits } from '../../money';
import { csvOf } from '../../questions/write-csv';
import { notNow, type Refusal } from '../../refusal';
import type { Room } from '../room';
import type { PlayedRound } from '../rounds/state';
import { entrantName } from '../teams/teams';
import { placingsOf, type Placing } from './points';
import { placingsById, pointsOf, recordedRounds, standingsOf } from './standings';
import type { Say } from '../../language/translator';

interface Column {
  heading: Words;
  round: PlayedRound;
  cell: (placing: Placing) => string | number | null;
}

/** What each round's points came from. They come after all the rounds' points, which keep their columns, and the total stays last. */
function detailsOf(room: Room, round: PlayedRound, name: Words, say: Say): Column[] {
  const prize = round.record?.prize;
  const column = (heading: Words, cell: Column['cell']) => ({ heading, round, cell });
  const placings = placingsOf(round);
  const money = prize && [
    column(msg('{round}, won ({currency})', { round: name, currency: prize.currency }), ({ money = 0 }) =>
      inMajorUnits(money, prize.currency),
    ),
    column(msg('{round}, pot ({currency})', { round: name, currency: prize.currency }), () =>
      inMajorUnits(prize.pot, prize.currency),
    ),
  ];
  const sent =
    placings.some((one) => one.sent) &&
    column(msg('{round}, played by', { round: name }), ({ sent }) => (sent ? say(entrantName(room, sent)) : null));
  const joker =
    placings.some((one) => one.joker) &&
    column(msg('{round}, joker', { round: name }), ({ joker }) => (joker ? say(msg('yes')) : null));
  return [...(money ?? [column(msg('{round}, score', { round: name }), ({ score }) => score)]), sent, joker].filter(
    (one) => one !== false,
  );
}

/** The night's standings. A round's cells are empty for whoever did not play it. */
export function resultsCsv(room: Room, say: Say): string | Refusal {
  const rounds = recordedRounds(room);
  const standings = standingsOf(room);
  // In an evening of teams, someone in none can still have won money.
  const paid = rounds.flatMap((round) => placingsOf(round).filter(({ money }) => money));
  const listed = (placing: Placing) => standings.some(({ id }) => id === placing.id || placing.members?.includes(id));
  const others = [...new Set(paid.flatMap((placing) => (listed(placing) ? [] : placing.id)))];
  if (standings.length + others.length === 0) return notNow(msg('Nobody has points yet: they come when a game ends.'));

  const names = rounds.map(({ title, unplanned }, at) =>
    unplanned
      ? msg('Game {number}: {title}', { number: at + 1, title })
      : msg('Round {number}: {title}', { number: at + 1, title }),
  );
  const points = rounds.map((round, at): Column => ({ heading: names[at] ?? '', round, cell: (one) => one.points }));
  const details = rounds.flatMap((round, at) => detailsOf(room, round, names[at] ?? '', say));
  const headings = (columns: Column[]) => columns.map(({ heading }) => say(heading));
  const cells = (columns: Column[], id: string) =>
    columns.map(({ round, cell }) => {
      const placing = placingsById(round).get(id);
      return placing ? cell(placing) : null;
    });
  const rows = [...standings, ...others.map((id) => ({ id, place: null }))].map(({ id, place }) => [
    place,
    say(entrantName(room, id)),
    ...cells(points, id),
    ...cells(details, id),
    room.night.edits[id] ?? 0,
    pointsOf(room, id),
  ]);
  const [first, last] = [
    [msg('rank|Place'), msg('Name')].map(say),
    [msg('changes to points|Edits'), msg('Total')].map(say),
  ];
  return csvOf([[...first, ...headings(points), ...headings(details), ...last], ...rows], say);
}
