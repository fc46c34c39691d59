import { useEffect, useEffectEvent, useState } from 'react';
import type { Card, QuizView } from '@/lib/games/quiz/views/room';
import type { QuizSeatView } from '@/lib/games/quiz/views/seat';
import { timeLeft } from '@/lib/timing/countdown';
import { useLink, useMirror } from '../../../_client/use-link';
import { ClockText } from '../../../_ui/clock-text';
import { taskOf } from '../words';
import { Options } from './options';
import { QuestionStrip } from './question-strip';
import { Status } from './status';
import { Typing } from './typing';
import { useAnswers, type Answering } from './use-answers';
import { useAwayReport } from './use-away-report';
import { Wording } from './wording';

/** Milliseconds before the clock ends at which an answer that was typed and never sent goes by itself. */
const LAST_CALL = 300;

function useLastCall({ clock }: QuizView, call: () => void) {
  const link = useLink();
  const onCall = useEffectEvent(call);
  useEffect(() => {
    if (!clock?.running) return;
    const timer = setTimeout(() => onCall(), timeLeft(clock, link.clock.now()) - LAST_CALL);
    return () => clearTimeout(timer);
  }, [clock, link]);
}

/** Calls while there is something to send again, and a link to send it on. */
function useResend(wanted: boolean, resend: () => void) {
  const due = useMirror(({ connected }) => connected) && wanted;
  const onDue = useEffectEvent(resend);
  useEffect(() => void (due && onDue()), [due]);
}

/** The question in hand, or in a pub any of the round's so far. */
export function Open({ game, card: inHand, seat }: { game: QuizView; card: Card; seat: QuizSeatView }) {
  const { drafts, write, send } = useAnswers(game.open.map(({ id }) => id));
  const isUnsent = (id: string) => {
    const draft = drafts[id];
    return !!draft && !draft.sending && String(draft.answer) !== String(seat.answers[id]?.answer ?? '');
  };
  const [viewing, setViewing] = useState({ id: inHand.id, during: inHand.id, behind: false });
  // The phone follows the host, but never in the middle of an answer. It catches up once that is saved.
  if (viewing.during !== inHand.id) {
    const behind = viewing.id !== inHand.id && isUnsent(viewing.id);
    setViewing({ id: behind ? viewing.id : inHand.id, during: inHand.id, behind });
  } else if (viewing.behind && !drafts[viewing.id]) setViewing({ ...viewing, id: inHand.id, behind: false });
  const card = game.open.find(({ id }) => id === viewing.id) ?? inHand;
  const [draft, saved] = [drafts[card.id], seat.answers[card.id]];
  const answering: Answering = {
    answer: (draft ?? saved)?.answer,
    unsent: isUnsent(card.id),
    write: (answer) => write(card.id, answer),
    send: (answer, timeStamp) => send(card.id, answer, timeStamp),
  };
  const pub = game.rules.pace === 'pub';
  /** Where a wrong answer costs nothing, an unfinished one is better than none. */
  const rescue = () => {
    if (draft && answering.unsent && !draft.problem && !saved && game.rules.penalty === 0 && draft.answer.length > 0)
      answering.send(draft.answer, performance.now());
  };
  // A teammate may have answered since, and is not to be overruled by surprise.
  const lost = game.open.flatMap(({ id }) => {
    const one = drafts[id];
    return one?.lost && !seat.answers[id]?.by ? { id, answer: one.answer } : [];
  });
  useResend(lost.length > 0, () => lost.forEach(({ id, answer }) => send(id, answer, performance.now())));
  useAwayReport(inHand.id);
  useLastCall(game, () => (!pub || inHand.number === game.count) && rescue());

  function turnTo(id: string) {
    rescue();
    setViewing({ id, during: inHand.id, behind: false });
  }

  return (
    <>
      {pub && <QuestionStrip {...{ cards: game.open, card, answers: seat.answers, isUnsent }} onPick={turnTo} />}
      <p className="flex shrink-0 items-center gap-2 px-1 leading-none font-bold">
        <span className="mr-auto">{`${card.number}. ${taskOf(card)}`}</span>
        {game.clock && card.id === inHand.id && (
          <ClockText clock={game.clock} bare className="data-urgent:text-gold text-2xl leading-none font-black" />
        )}
      </p>
      <div key={card.id} className="flex min-h-0 flex-1 gap-2 upright:flex-col">
        {card.options.length > 0 ? (
          <>
            <Wording card={card} className={card.picture ? 'flex-[2_1_0]' : 'flex-[1_1_0]'} />
            <Options card={card} {...answering} />
          </>
        ) : (
          <>
            <Wording card={card} className="upright:max-h-[45%] flex-1" />
            <Typing card={card} {...answering} onLeave={pub ? rescue : undefined} />
          </>
        )}
      </div>
      <Status card={card} draft={draft} saved={saved} unsent={answering.unsent} />
    </>
  );
}
