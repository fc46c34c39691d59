import type { QuizDisplayView } from '@/lib/games/quiz/views/room';
import { useLanded } from '../../../_ui/use-landed';
import type { DisplayUi } from '../../screens';
import { quizOverlay } from '../overlay';
import { quizScore } from '../sound';
import { isReveal, SUSPENSE } from '../suspense';
import { LineUp, PensDown } from './notices';
import { Question } from './question';
import './quiz.css';
import { quizSet } from './set';
import { Standings } from './standings';

function Scene({ game: now }: { game: QuizDisplayView }) {
  const game = useLanded(now, isReveal, SUSPENSE);
  const { scene, card, standings } = game;
  if (card) return <Question key={card.id} game={game} card={card} suspense={game !== now} />;
  if (standings) return <Standings key={scene} game={game} standings={standings} />;
  return scene === 'marking' ? <PensDown game={game} /> : <LineUp game={game} />;
}

export default { Scene, set: quizSet, score: quizScore, overlay: quizOverlay } satisfies DisplayUi<QuizDisplayView>;
