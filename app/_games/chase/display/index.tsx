import type { ChaseDisplayView } from '@/lib/games/chase/views';
import type { DisplayUi } from '../../screens';
import { chaseOverlay } from '../overlay';
import { chaseScore } from '../sound';
import { CashBuilder } from './cash-builder';
import './chase.css';
import { Fanfare } from './fanfare';
import { ComputerRound, FinalRound, FinalSetup } from './final';
import { HeadToHead } from './head-to-head';
import { Offers } from './offers';
import { PictureQuestion } from './picture-question';
import { Result } from './result';
import { chaseSet } from './set';

function Round({ game }: { game: ChaseDisplayView }) {
  const { round } = game;
  switch (round.phase) {
    case 'cashBuilder':
      return <CashBuilder key={round.contestant.id} game={game} round={round} />;
    case 'offers':
      return <Offers key={round.contestant.id} game={game} round={round} />;
    case 'headToHead':
      return <HeadToHead key={round.contestant.id} game={game} round={round} />;
    case 'finalSetup':
      return <FinalSetup game={game} round={round} />;
    case 'result':
      return <Result key={round.winner} game={game} round={round} />;
    default:
      if (round.phase === 'finalChaser' && game.computer) return <ComputerRound game={game} round={round} />;
      return <FinalRound key={round.phase} game={game} round={round} />;
  }
}

function Scene({ game }: { game: ChaseDisplayView }) {
  const { round, media } = game;
  const quickFire = round.phase === 'cashBuilder' || round.phase === 'finalTeam' || round.phase === 'finalChaser';
  // The computer's round has the question on the display, and its picture with it.
  const covered = quickFire && !(round.phase === 'finalChaser' && game.computer);
  return (
    <>
      <Round game={game} />
      {covered && media && <PictureQuestion game={game} round={round} media={media} />}
      <Fanfare game={game} />
    </>
  );
}

export default { Scene, set: chaseSet, score: chaseScore, overlay: chaseOverlay } satisfies DisplayUi<ChaseDisplayView>;
