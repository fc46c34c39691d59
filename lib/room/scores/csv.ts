import { inMajorUnits } from '../../money';
import { csvOf } from '../../questions/write-csv';
import { notNow, type Refusal } from '../../refusal';
import type { Room } from '../room';
import type { PlayedRound } from '../rounds/state';
import { entrantName } from '../teams/teams';
import { placingsOf, type Placing } from './points';
import { placingsById, pointsOf, recordedRounds, standingsOf } from './standings';

interface Column {
  heading: string;
  round: PlayedRound;
  cell: (placing: Placing) => string | number | null;
}

/** What each round's points came from. They come after all the rounds' points, which keep their columns, and the total stays last. */
function detailsOf(room: Room, round: PlayedRound, name: string): Column[] {
  const prize = round.record?.prize;
  const column = (what: string, cell: Column['cell']) => ({ heading: `${name}, ${what}`, round, cell });
  const placings = placingsOf(round);
  const money = prize && [
    column(`won (${prize.currency})`, ({ money = 0 }) => inMajorUnits(money, prize.currency)),
    column(`pot (${prize.currency})`, () => inMajorUnits(prize.pot, prize.currency)),
  ];
  const sent =
    placings.some((one) => one.sent) && column('played by', ({ sent }) => (sent ? entrantName(room, sent) : null));
  const joker = placings.some((one) => one.joker) && column('joker', ({ joker }) => (joker ? 'yes' : null));
  return [...(money ?? [column('score', ({ score }) => score)]), sent, joker].filter((one) => one !== false);
}

/** The night's standings. A round's cells are empty for whoever did not play it. */
export function resultsCsv(room: Room): string | Refusal {
  const rounds = recordedRounds(room);
  const standings = standingsOf(room);
  // In an evening of teams, someone in none can still have won money.
  const paid = rounds.flatMap((round) => placingsOf(round).filter(({ money }) => money));
  const listed = (placing: Placing) => standings.some(({ id }) => id === placing.id || placing.members?.includes(id));
  const others = [...new Set(paid.flatMap((placing) => (listed(placing) ? [] : placing.id)))];
  if (standings.length + others.length === 0) return notNow('Nobody has points yet: they come when a game ends.');

  const names = rounds.map(({ title, unplanned }, at) => `${unplanned ? 'Game' : 'Round'} ${at + 1}: ${title}`);
  const points = rounds.map((round, at): Column => ({ heading: names[at] ?? '', round, cell: (one) => one.points }));
  const details = rounds.flatMap((round, at) => detailsOf(room, round, names[at] ?? ''));
  const headings = (columns: Column[]) => columns.map(({ heading }) => heading);
  const cells = (columns: Column[], id: string) =>
    columns.map(({ round, cell }) => {
      const placing = placingsById(round).get(id);
      return placing ? cell(placing) : null;
    });
  const rows = [...standings, ...others.map((id) => ({ id, place: null }))].map(({ id, place }) => [
    place,
    entrantName(room, id),
    ...cells(points, id),
    ...cells(details, id),
    room.night.edits[id] ?? 0,
    pointsOf(room, id),
  ]);
  return csvOf([['Place', 'Name', ...headings(points), ...headings(details), 'Edits', 'Total'], ...rows]);
}
