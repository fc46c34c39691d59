import type { BuzzerDisplayView } from '@/lib/games/buzzer/views';
import { fitsUnderPicture, isSeen } from '../../../_display/picture-stage';
import type { DisplayUi } from '../../screens';
import { buzzerOverlay } from '../overlay';
import { buzzerScore } from '../sound';
import './buzzer.css';
import { LineUp } from './line-up';
import { PictureQuestion } from './picture-question';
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
  const { scene, order, media, card } = game;
  const unclaimed = (scene === 'reading' || scene === 'open') && order.length === 0;
  if (unclaimed && isSeen(media) && fitsUnderPicture(card?.text ?? null, card?.options))
    return <PictureQuestion game={game} media={media} />;
  const Shown = SCENES[scene];
  return <Shown game={game} />;
}

export default {
  Scene,
  set: buzzerSet,
  score: buzzerScore,
  overlay: buzzerOverlay,
} satisfies DisplayUi<BuzzerDisplayView>;
