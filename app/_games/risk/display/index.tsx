import { TUMBLE } from '@/lib/games/risk/cues';
import type { RiskStory } from '@/lib/games/risk/story';
import type { RiskView } from '@/lib/games/risk/views';
import { useLanded } from '../../../_ui/use-landed';
import type { DisplayUi } from '../../screens';
import { riskOverlay, threw } from '../overlay';
import { riskScore } from '../sound';
import { Play } from './play';
import { Replay } from './replay';
import { Result } from './result';
import { riskSet } from './set';

type View = RiskView & { story?: RiskStory };

function Scene({ game: now }: { game: View }) {
  const game = useLanded(now, threw, TUMBLE);
  const frames = game.story?.frames ?? [];
  if (game.step.name !== 'over') return <Play game={game} thrown={now} />;
  return game.step.replay ? (
    <Replay game={game} frames={frames} replay={game.step.replay} />
  ) : (
    <Result game={game} frames={frames} />
  );
}

export default { Scene, set: riskSet, score: riskScore, overlay: riskOverlay } satisfies DisplayUi<View>;
