import { useState } from 'react';
import { MAX_POINTS } from '@/lib/room/scores/state';
import { Button } from '../../_ui/button';
import { Problem } from '../../_ui/problem';
import { ControlButton } from '../control-button';
import { downloadResults } from './download';
import { NumberSetting } from '../setting';
import { useDesk } from '../use-desk';

export function Results() {
  const { desk, view } = useDesk();
  const [clearing, setClearing] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  function clear() {
    if (clearing) void desk.act('room.clearScores', {});
    setClearing(!clearing);
  }

  return (
    <>
      <div className="mb-4 flex items-center gap-2">
        <p className="text-mist mr-auto">
          A finished game gives 5, 3 and 2 points for its first three places. Last place, and everyone else who played,
          gets 1.
        </p>
        <ControlButton control="room.showScores" className="shrink-0" />
        <Button className="shrink-0" onClick={() => void downloadResults(view.code).then(setProblem)}>
          Download the results
        </Button>
        <Button
          look={clearing ? 'alert' : 'plain'}
          className="shrink-0"
          onClick={clear}
          onBlur={() => setClearing(false)}
        >
          {clearing ? 'Yes, clear them for good' : 'Clear all'}
        </Button>
      </div>
      <Problem className="mb-3">{problem}</Problem>
      <div className="grid lg:grid-cols-2 gap-x-10 wrap-anywhere">
        {view.players.map(({ id: player, name, points }) => (
          <NumberSetting
            key={player}
            label={name}
            value={points}
            min={-MAX_POINTS}
            max={MAX_POINTS}
            onCommit={(next) => desk.submit('room.setPoints', { player, points: next })}
          />
        ))}
      </div>
    </>
  );
}
