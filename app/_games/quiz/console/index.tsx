import { useState } from 'react';
import { msg } from '@/lib/language/words';
import type { QuizOperatorView } from '@/lib/games/quiz/views/operator';
import { say, t } from '../../../_language/say';
import { Figure, RoundBar } from '../../../_console/round-bar';
import { Secret } from '../../../_console/secret';
import { useDesk } from '../../../_console/use-desk';
import { Button } from '../../../_ui/button';
import { ClockText } from '../../../_ui/clock-text';
import type { ConsoleUi } from '../../screens';
import { Entrants } from './entrants';
import { Marking } from './marking';
import { PanelDialog } from './panel-dialog';
import { Printing } from './printing';
import { Paper, Question } from './question';
import { Report } from './report';
import { Settings, Setup, summary } from './settings';
import { Sheet } from './sheet';
import type { Group } from './use-cursor';

interface Props {
  game: QuizOperatorView;
}

const HEADLINES = {
  lineUp: msg('The line-up'),
  reading: msg('Read the question'),
  open: msg('Answers are open'),
  marking: msg('Marking'),
  closed: msg('Answers are closed'),
  revealed: msg('The answer is out'),
  standings: msg('The standings'),
  over: msg('The result'),
};

function Middle({ game }: Props) {
  const { scene, card, current, checks, number } = game;
  // The question in hand has the room, unless another needs a look. While a pub is being asked, those stay once marked.
  const stays = ({ why, mark }: Group) => (scene === 'open' ? why !== null : mark === 'check');
  const marked = current.filter(
    (one) => one.marking?.length && (!card || one.number === number || one.marking.some(stays)),
  );
  return (
    <div className="flex min-w-0 flex-1 flex-col gap-3">
      {card && <Question game={game} card={card} />}
      {marked.length > 0 && (card || scene === 'marking' || checks > 0) ? (
        <Marking game={game} questions={marked} />
      ) : (
        !card && <Paper game={game} />
      )}
    </div>
  );
}

function Panel({ game }: Props) {
  const { view } = useDesk();
  const [open, setOpen] = useState<'print' | 'report' | { side: number } | null>(null);
  const close = () => setOpen(null);
  const { scene, card, count, clock, checks } = game;
  const round = view.evening.current ?? '';
  const entrant = typeof open === 'object' && game.entrants.find(({ side }) => side === open?.side);
  return (
    <>
      <RoundBar round={t('game|Quiz')} who={say(HEADLINES[scene])}>
        {checks > 0 && <Figure label={t('To check')}>{checks}</Figure>}
        {clock && (
          <Figure label={scene === 'open' ? t('Clock') : t('Next in')}>
            <ClockText clock={clock} className={clock.running ? 'data-urgent:text-gold' : 'text-mist'} />
          </Figure>
        )}
        <Figure label={card ? t('Question') : t('Questions')}>
          {card ? t('{done} of {total}', { done: card.number, total: count }) : count}
        </Figure>
        <div className="flex flex-col gap-1">
          <Button onClick={() => setOpen('print')}>{t('verb|Print')}</Button>
          <Button disabled={scene === 'lineUp'} onClick={() => setOpen('report')}>
            {t('noun|Report')}
          </Button>
        </div>
      </RoundBar>
      <div className="flex min-h-0 flex-1 gap-3">
        <Middle key={round} game={game} />
        <Entrants game={game} onAnswer={(side) => setOpen({ side })} />
      </div>
      {open === 'print' && <Printing game={game} onClose={close} />}
      {open === 'report' && (
        <PanelDialog title={t('Every answer')} onClose={close}>
          <Secret>
            <Report round={round} />
          </Secret>
        </PanelDialog>
      )}
      {entrant && <Sheet game={game} entrant={entrant} round={round} onClose={close} />}
    </>
  );
}

const placed = ['quiz.right', 'quiz.half', 'quiz.wrong'];

export default { Panel, Setup, Settings, Report, summary, placed } satisfies ConsoleUi<QuizOperatorView>;
