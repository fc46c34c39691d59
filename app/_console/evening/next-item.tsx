import { titleOf, type Round } from '@/lib/room/rounds/state';
import { say, t } from '../../_language/say';
import type { ConsoleUi } from '../../_games/screens';
import { Button } from '../../_ui/button';
import { pointsText } from '../people/standing';
import { useDesk } from '../use-desk';
import { nextOf, progressText, summaryOf, teamsOf, termsOf } from './words';

/** Those in a game of seats, who may be far apart in a long list of people. */
function Seated() {
  const { players, setup, evening } = useDesk().view;
  const seated = setup.seats.flatMap(({ id }) =>
    players.filter(({ seat }) => seat?.id === id).sort((a, b) => (a.seat?.place ?? 0) - (b.seat?.place ?? 0)),
  );
  if (seated.length === 0 || setup.seats.some(({ everyone }) => everyone)) return null;
  return (
    <ul aria-label={t('Who plays')} tabIndex={0} className="border-ink-700 mt-1 max-h-24 overflow-y-auto border-t pt-1">
      {seated.map((person) => (
        <li key={person.id} className="flex justify-between gap-2">
          <bdi className="truncate">{person.name}</bdi>
          <b className="shrink-0">{pointsText(evening, person)}</b>
        </li>
      ))}
    </ul>
  );
}

function RoundDetails({ round, ui }: { round: Round; ui: ConsoleUi }) {
  const { view } = useDesk();
  const { shortages, jokers } = view.evening;
  const doubling = Object.values(jokers?.played ?? {}).filter((joker) => joker.round === round.id).length;
  return (
    <>
      <p>
        {ui.summary(round.options, teamsOf(view))} {termsOf(round)}{' '}
        {doubling > 0 && t('Jokers on it: {count}.', { count: doubling })}
      </p>
      {shortages[round.id] && <p className="text-gold font-bold">{shortages[round.id]}</p>}
      <Seated />
    </>
  );
}

export function NextItem({ ui }: { ui: ConsoleUi }) {
  const { desk, view } = useDesk();
  const item = nextOf(view.evening);
  if (!item) {
    return (
      <div className="bg-ink-800 flex shrink-0 flex-col items-start gap-2 rounded-lg p-2 text-sm">
        <p>{t('Nothing is left to play. Add to the running order, or pick a game as you go.')}</p>
        <Button onClick={() => void desk.act('room.setUpGame', { game: view.setup.game })}>{t('Pick a game')}</Button>
      </div>
    );
  }
  return (
    <section aria-label={t('Next item')} className="bg-ink-800 flex shrink-0 flex-col gap-0.5 rounded-lg p-2 text-sm">
      <p className="caption text-gold text-xs">
        {item.kind === 'round' ? t('Next: {title}', { title: progressText(view.evening) ?? '' }) : t('next item|Next')}
      </p>
      <h3 className="line-clamp-2 text-lg leading-tight font-bold wrap-anywhere">
        <bdi>{say(titleOf(item))}</bdi>
      </h3>
      {item.kind === 'round' ? (
        <RoundDetails round={item} ui={ui} />
      ) : (
        <p className="line-clamp-3 wrap-anywhere">{summaryOf(item)}</p>
      )}
    </section>
  );
}
