import { rich, t } from '../../_language/say';
import { Problem } from '../../_ui/problem';
import { useDesk } from '../use-desk';
import { useSubmit } from '../use-submit';

export function Jokers() {
  const { view } = useDesk();
  const { send, problem } = useSubmit();
  const { jokers, inTeams, teams } = view.evening;
  const entrants = inTeams ? teams : view.players.filter(({ removed }) => !removed);
  return (
    <div className="flex flex-col gap-2">
      <label className="flex items-center gap-3 font-bold">
        <input
          type="checkbox"
          checked={jokers !== null}
          onChange={(event) => send('room.allowJokers', { on: event.target.checked })}
          className="accent-gold size-5"
        />
        {t('Allow jokers')}
      </label>
      <p className="text-mist">
        {inTeams
          ? t(
              'Each team can double one round of the running order, up to its first question. They choose on their phones, or you do it for them here.',
            )
          : t(
              'Each player can double one round of the running order, up to its first question. They choose on their phones, or you do it for them here.',
            )}
      </p>
      {jokers?.open.length === 0 && (
        <p className="text-gold">{t('The running order has no round left that a joker can be played on.')}</p>
      )}
      <Problem>{problem}</Problem>
      {jokers && (
        <ul aria-label={t('Jokers')} className="grid gap-x-10 gap-y-1.5 lg:grid-cols-2">
          {entrants.map(({ id: entrant, name }) => {
            const joker = jokers.played[entrant];
            return (
              <li key={entrant} className="flex min-h-9 min-w-0 items-center justify-between gap-3">
                <bdi className="truncate font-semibold">{name}</bdi>
                {joker?.spent ? (
                  <span title={joker.title} className="text-mist w-60 shrink-0 truncate">
                    {rich('joker|Played on <b>{title}</b>', { title: joker.title, b: <bdi /> })}
                  </span>
                ) : (
                  <select
                    aria-label={t('Joker of {name}', { name })}
                    value={joker?.round ?? ''}
                    onChange={(event) => send('room.playJoker', { entrant, round: event.target.value || null })}
                    className={`field w-60 shrink-0 text-ellipsis ${joker ? 'text-gold font-bold' : ''}`}
                  >
                    <option value="">{t('joker|Not played')}</option>
                    {jokers.open.map(({ id, title }) => (
                      <option key={id} value={id}>
                        {title}
                      </option>
                    ))}
                  </select>
                )}
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}
