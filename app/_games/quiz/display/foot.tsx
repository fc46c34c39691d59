import { listOf } from '@/lib/language/words';
import type { QuizDisplayView } from '@/lib/games/quiz/views/room';
import { rich, t } from '../../../_language/say';
import { ClockText } from '../../../_ui/clock-text';
import { Face } from '../../../_ui/face';
import { FitText } from '../../../_ui/fit-text';
import { TimeBar } from '../../../_ui/time-bar';
import { outcomeLine } from '../words';

interface Props {
  game: QuizDisplayView;
}

const MOST_LAMPS = 40;
const MOST_NAMED = 3;

/** One for each entrant, or in a crowd for each share of it. The last lights only with the last answer. */
function Lamps({ game: { answered, entrants } }: Props) {
  const length = Math.min(MOST_LAMPS, entrants);
  const lit = Math.max(Math.min(1, answered), Math.floor((length * answered) / entrants));
  return (
    <div aria-hidden className="flex flex-wrap gap-[8px]">
      {Array.from({ length }, (_, lamp) => (
        <i
          key={lamp}
          data-lit={lamp < lit || undefined}
          className={`quiz-lamp ${length > MOST_LAMPS / 2 ? 'w-[calc(5%-8px)] max-w-[40px]' : 'w-[calc(5%-8px)] max-w-[56px]'}`}
        />
      ))}
    </div>
  );
}

function Counting({ game }: Props) {
  const { scene, answered, entrants, clock, rules } = game;
  if (scene === 'reading') return <p className="headline lit m-auto text-[56px]">{t('Get ready…')}</p>;
  return (
    <>
      <p className="w-[370px] shrink-0 leading-none font-bold">
        {rich('{answered, plural, other {<big># of {total, number}</big> <small>have answered</small>}}', {
          answered,
          total: Math.max(answered, entrants),
          big: <span className="block text-[60px] font-black font-stretch-90% whitespace-nowrap" />,
          small: <span className="text-mist" />,
        })}
      </p>
      <div className="flex min-w-0 flex-1 flex-col gap-[12px]">
        <Lamps game={game} />
        {scene === 'open' && clock && <TimeBar clock={clock} className="text-gold h-[12px]" />}
      </div>
      {scene === 'open' && clock && (
        <ClockText clock={clock} bare className="w-[200px] text-right text-[108px] leading-none font-black" />
      )}
      {scene === 'closed' && (
        <p className="headline text-gold enter-pop text-[48px]">
          {rules.pace === 'pub' ? t('answers|Marked') : t('answers|Closed')}
        </p>
      )}
    </>
  );
}

/** Whoever is singled out, and what is said of them. */
function praiseOf({ tally, card, rules }: QuizDisplayView) {
  const { first = [], right = 0 } = tally ?? {};
  const [quickest] = first;
  if (!quickest || card?.voided || card?.kind === 'number') return null;
  if (rules.speed && quickest.took !== null)
    return {
      who: [quickest],
      line: t('Quickest: {name}, {seconds, number, ::.0} s', { name: quickest.name, seconds: quickest.took / 1000 }),
    };
  return right <= MOST_NAMED
    ? { who: first, line: t('Well done, {names}', { names: listOf(first.map(({ name }) => name)) }) }
    : null;
}

function Outcome({ game }: Props) {
  const praise = praiseOf(game);
  return (
    <>
      <FitText
        max={72}
        min={32}
        align={praise ? 'start' : 'center'}
        className="headline lit enter-pop flex-1 self-stretch"
      >
        {outcomeLine(game)}
      </FitText>
      {praise && (
        <>
          <FitText max={48} min={20} align="end" className="text-gold enter-fade flex-1 self-stretch font-extrabold">
            {praise.line}
          </FitText>
          <span className="enter-pop flex -space-x-[14px]">
            {praise.who.map(({ face }) => (
              <Face key={face} id={face} size={92} />
            ))}
          </span>
        </>
      )}
    </>
  );
}

/** Counts the answers in, and then says how the room did. */
export function Foot({ game }: Props) {
  const { scene, clock } = game;
  return (
    <footer className="relative flex h-[116px] shrink-0 items-center gap-[28px]">
      {scene === 'revealed' ? <Outcome game={game} /> : <Counting game={game} />}
      {scene !== 'open' && clock && <TimeBar clock={clock} className="text-mist absolute inset-x-0 bottom-0 h-[6px]" />}
    </footer>
  );
}
