import { parsePoints, POINTS_WANTED } from '@/lib/room/scores/typed';
import { CommitField } from '../../_ui/commit-field';
import { figure } from '../../_language/say';

interface Props {
  label: string;
  value: number;
  onCommit: (points: number) => Promise<string | null>;
}

export function PointsField({ label, value, onCommit }: Props) {
  function commit(typed: string) {
    const points = parsePoints(typed);
    return points === null ? POINTS_WANTED : onCommit(points);
  }
  return (
    <span className="inline-flex w-20">
      <CommitField
        aria-label={label}
        inputMode="decimal"
        value={figure(value)}
        onFocus={(event) => event.target.select()}
        onCommit={commit}
        className="w-20 px-2! py-0.5! text-right font-bold"
      />
    </span>
  );
}
