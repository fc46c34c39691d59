import type { QuizDisplayView } from '@/lib/games/quiz/views/room';
import { fitsUnderPicture, isSeen } from '../../../_display/picture-stage';
import { useLanded } from '../../../_ui/use-landed';
import type { DisplayUi } from '../../screens';
import { quizOverlay } from '../overlay';
import { quizScore } from '../sound';
import { isReveal, SUSPENSE } from '../suspense';
import { LineUp, PensDown } from './notices';
import { PictureQuestion } from './picture-question';
import { Question } from './question';
import './quiz.css';
import { quizSet } from './set';
import { Standings } from './standings';

function Scene({ game: now }: { game: QuizDisplayView }) {
  const game = useLanded(now, isReveal, SUSPENSE);
  const { scene, card, standings, media } = game;
  const asking = scene === 'reading' || scene === 'open';
  if (card && asking && isSeen(media) && fitsUnderPicture(card.text, card.options))
    return <PictureQuestion key={card.id} game={game} card={card} media={media} />;
  if (card) return <Question key={card.id} game={game} card={card} suspense={game !== now} />;
  if (standings) return <Standings key={scene} game={game} standings={standings} />;
  return scene === 'marking' ? <PensDown game={game} /> : <LineUp game={game} />;
}

export default { Scene, set: quizSet, score: quizScore, overlay: quizOverlay } satisfies DisplayUi<QuizDisplayView>;
