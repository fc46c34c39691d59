import type { BuzzerDisplayView } from '@/lib/games/buzzer/views';
import type { DisplayUi } from '../../screens';
import { buzzerOverlay } from '../overlay';
import { buzzerScore } from '../sound';
import './buzzer.css';
import { LineUp } from './line-up';
import { Answer, Question } from './question';
import { Result } from './result';
import { buzzerSet } from './set';

const SCENES = {
  lineUp: LineUp,
  reading: Question,
  open: Question,
  answering: Question,
  revealed: Answer,
  over: Result,
};

function Scene({ game }: { game: BuzzerDisplayView }) {
  const Shown = SCENES[game.scene];
  return <Shown game={game} />;
}

export default {
  Scene,
  set: buzzerSet,
  score: buzzerScore,
  overlay: buzzerOverlay,
} satisfies DisplayUi<BuzzerDisplayView>;
