import type { Score } from '@/lib/protocol';
import { useDesk } from '../use-desk';
import { PointsField } from './points-field';
import { ResultsTable, type Column } from './table';
import { figure, t } from '../../_language/say';

type Row = Omit<Score, 'place'> & { place: number | null };

const shown = (points: number | null | undefined) => (typeof points === 'number' ? figure(points) : null);

export function Standings() {
  const { desk, view } = useDesk();
  const { standings, rounds, inTeams, teams } = view.evening;
  // Whoever has no points yet can still be given some.
  const ranked = new Set(standings.map(({ id }) => id));
  const others = (inTeams ? teams : view.players).filter(({ id }) => !ranked.has(id));
  const rows: Row[] = [
    ...standings,
    ...others.map(({ id, name }) => ({ id, name, place: null, points: 0, rounds: [] })),
  ];
  const columns: Column<Row>[] = [
    ...rounds.map((heading, round) => ({ heading, cell: (row: Row) => shown(row.rounds[round]) })),
    {
      heading: t('Total'),
      cell: ({ id: player, name, points }) => (
        <PointsField
          label={name}
          value={points}
          onCommit={(next) => desk.submit('room.setPoints', { player, points: next })}
        />
      ),
    },
  ];
  return (
    <>
      <p className="text-mist text-sm">
        {rows.length > 0
          ? t('Type over a total to add a bonus or a penalty. To put a round right, choose it on the left.')
          : t('Nobody has joined yet.')}
      </p>
      {rows.length > 0 && <ResultsTable label={t('Standings')} rows={rows} columns={columns} />}
    </>
  );
}
