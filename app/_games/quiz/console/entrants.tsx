import { EyeOff } from 'lucide-react';
import { useState } from 'react';
import type { QuizOperatorView } from '@/lib/games/quiz/views/operator';
import { nameKey } from '@/lib/room/people/names';
import { t } from '../../../_language/say';
import { Secret } from '../../../_console/secret';
import { numberText } from '../words';

export type Entrant = QuizOperatorView['entrants'][number];

/** Drawing 1,000 rows for every answer would hold up the keys. The rest are found by name. */
const ROWS = 40;
const SEARCHED_FROM = 13;

interface Props {
  game: QuizOperatorView;
  onAnswer: (side: number) => void;
}

function Progress({
  entrant: { answer, missing, expected, score },
  game,
}: {
  entrant: Entrant;
  game: QuizOperatorView;
}) {
  const { scene, rules } = game;
  if (scene === 'marking' || (scene === 'open' && rules.pace === 'pub'))
    return missing > 0 ? (
      <b className="text-gold">{expected ? t('{missing, plural, other {# blank}}', { missing }) : t('No phone')}</b>
    ) : (
      <b className="text-good">✓ {t('answered|All')}</b>
    );
  if (scene !== 'open' && scene !== 'closed') return <b>{numberText(score ?? 0)}</b>;
  if (answer === null) return <b className="text-gold">{expected ? t('No answer') : t('No phone')}</b>;
  return (
    <bdi title={answer} className="text-mist truncate">
      <Secret instead="✓">{answer}</Secret>
    </bdi>
  );
}

/** While answers are coming, a list that fits keeps its order, and a longer one starts with those who are waited for. */
function inOrder({ entrants, scene }: QuizOperatorView): Entrant[] {
  if (scene === 'revealed' || scene === 'standings' || scene === 'over')
    return entrants.toSorted((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const urgency = ({ away, missing }: Entrant) => 2 * Number(missing > 0) + Number(away);
  return entrants.length < SEARCHED_FROM ? entrants : entrants.toSorted((a, b) => urgency(b) - urgency(a));
}

/** Who has yet to answer, and who left the page. A click on a name answers for them. */
export function Entrants({ game, onAnswer }: Props) {
  const [sought, setSought] = useState('');
  const key = nameKey(sought);
  const found = inOrder(game).filter(({ name }) => !key || nameKey(name).includes(key));
  const away = game.entrants.filter((entrant) => entrant.away).length;

  function pick(side: number) {
    setSought('');
    onAnswer(side);
  }

  return (
    <section aria-label={t('Entrants')} className="card flex w-[28%] shrink-0 flex-col gap-1.5 p-2">
      <input
        data-panel-field
        aria-label={t('Answer for someone')}
        placeholder={t('Answer for…')}
        value={sought}
        onChange={(event) => setSought(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !found[0]) return;
          event.preventDefault();
          event.currentTarget.blur();
          pick(found[0].side);
        }}
        className="field py-1!"
      />
      <ul className="min-h-0 flex-1 overflow-y-auto text-sm">
        {found.slice(0, ROWS).map((entrant) => (
          <li key={entrant.side}>
            <button
              type="button"
              title={t('Answer for {name}', { name: entrant.name })}
              onClick={() => pick(entrant.side)}
              className="hover:bg-ink-700 flex min-h-7 w-full items-center gap-1.5 rounded-md px-1.5 whitespace-nowrap -outline-offset-2!"
            >
              <bdi className="mr-auto max-w-[60%] shrink-0 truncate font-semibold">{entrant.name}</bdi>
              {entrant.away && (
                <EyeOff role="img" aria-label={t('Left the page')} size={15} className="text-rival shrink-0" />
              )}
              <Progress entrant={entrant} game={game} />
            </button>
          </li>
        ))}
        {found.length > ROWS && (
          <li className="text-mist px-1.5">
            {t('And {count, plural, other {# more}}: find them by name.', { count: found.length - ROWS })}
          </li>
        )}
      </ul>
      {away > 0 && (
        <p className="text-rival flex items-center gap-1.5 px-1.5 text-sm font-bold">
          <EyeOff size={15} /> {t('{away, plural, other {# left the page}}', { away })}
        </p>
      )}
    </section>
  );
}
