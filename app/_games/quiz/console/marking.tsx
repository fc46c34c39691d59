import { Tv } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { MARK_WORDS } from '@/lib/games/quiz/mark-words';
import type { QuizOperatorView } from '@/lib/games/quiz/views/operator';
import { say, t } from '../../../_language/say';
import { Secret } from '../../../_console/secret';
import { Button } from '../../../_ui/button';
import { classes } from '../../../_ui/classes';
import { Maths } from '../../../_ui/maths/maths';
import { MARK_SIGNS } from '../words';
import { InHand } from './in-hand';
import { MARK_LOOKS } from './looks';
import { useCursor, type Group } from './use-cursor';

/** Of a question's groups, until the host asks for all. */
const LISTED = 40;

function Chip({ group, inHand, onClick }: { group: Group; inHand: boolean; onClick: () => void }) {
  const { answer, mark, proposal, sides, picked } = group;
  const proposed = mark === 'check' && proposal;
  const chip = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // With the rest of its question if there is room, since one key can take all of their proposals.
    if (inHand)
      for (const box of [chip.current?.parentElement, chip.current]) box?.scrollIntoView({ block: 'nearest' });
  }, [inHand]);
  return (
    <button
      ref={chip}
      type="button"
      aria-label={
        proposed
          ? t('{answer}: check, proposed as {mark}', { answer, mark: MARK_WORDS[proposed] })
          : `${answer}: ${say(MARK_WORDS[mark])}`
      }
      aria-current={inHand}
      title={answer}
      onClick={onClick}
      className={classes(
        'flex min-h-7 max-w-72 scroll-my-1 items-center gap-1.5 rounded-md px-2 font-semibold',
        proposed === 'wrong' ? 'text-gold inset-ring-gold inset-ring-2' : MARK_LOOKS[mark],
        inHand && 'outline-3 outline-white',
      )}
    >
      <b>{MARK_SIGNS[mark] + (proposed ? MARK_SIGNS[proposed] : '')}</b>
      <bdi className="truncate">{answer}</bdi>
      {sides.length > 1 && <small>×{sides.length}</small>}
      {picked && <Tv size={14} className="shrink-0" />}
    </button>
  );
}

/** A question with no typed answers of its own needs the room, and leaves only enough for the answer in hand. */
const isAside = ({ card }: QuizOperatorView) => card !== null && card.kind !== 'typed';

function Desk({ game, questions }: Props) {
  const [whole, setWhole] = useState(false);
  const listed = questions.map(({ number, marking }) => {
    const groups = (marking ?? []).filter(({ why }, at) => whole || why || at < LISTED);
    return { number, groups, more: (marking?.length ?? 0) - groups.length };
  });
  const spots = listed.flatMap(({ number, groups }) => groups.map((group) => ({ number, group })));
  const { inHand, choose, mark } = useCursor(spots, game.check);
  return (
    <>
      <InHand game={game} spot={inHand} onMark={mark} />
      <ol hidden={isAside(game)} className="min-h-0 flex-1 overflow-y-auto text-sm">
        {listed.map(({ number, groups, more }) => (
          <li key={number} className="flex flex-wrap items-center gap-1.5 p-1">
            {(listed.length > 1 || number !== game.card?.number) && (
              <h3 title={game.paper[number - 1]?.question.text} className="w-full truncate">
                <b>{number}. </b>
                <b className="text-good">
                  <Maths>{game.paper[number - 1]?.question.answer}</Maths>
                </b>{' '}
                <span className="text-mist">
                  <Maths>{game.paper[number - 1]?.question.text}</Maths>
                </span>
              </h3>
            )}
            {groups.map((group) => (
              <Chip
                key={group.id}
                group={group}
                inHand={inHand?.group === group}
                onClick={() => choose({ number, group })}
              />
            ))}
            {more > 0 && (
              <Button onClick={() => setWhole(true)}>
                {t('Show {count, plural, other {# more}}', { count: more })}
              </Button>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}

interface Props {
  game: QuizOperatorView;
  questions: QuizOperatorView['current'];
}

/** The typed answers, in their groups. */
export const Marking = (props: Props) => (
  <section
    aria-label={t('Marking')}
    className={classes('card flex min-h-0 flex-col gap-1 p-2', isAside(props.game) ? 'shrink-0' : 'flex-1')}
  >
    <Secret>
      <Desk {...props} />
    </Secret>
  </section>
);
