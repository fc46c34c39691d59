import { useState } from 'react';
import type { SavePreview } from '@/lib/protocol';
import { proposeTakers, returnsTo, type Takers } from '@/lib/room/saves/takers';
import { t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Problem } from '../../_ui/problem';
import { pointsText } from '../people/standing';
import { loadSave } from '../saves';
import { Setting } from '../setting';
import { useDesk } from '../use-desk';
import { LEVEL_NAMES } from '../people/bot-words';

/** A crowd's seats are handed out by name alone: a menu for each would be of no use, and slow to draw. */
const MOST_CHOSEN = 12;

export function SeatHanding({
  preview,
  onBack,
  onLoaded,
}: {
  preview: SavePreview;
  onBack: () => void;
  onLoaded: () => void;
}) {
  const { view } = useDesk();
  const [chosen, setChosen] = useState<Takers>({});
  const [problem, setProblem] = useState<string | null>(null);
  // The rest are worked out afresh, since people come and go while this is open.
  const here = view.players.filter(({ removed }) => !removed);
  const standing = Object.entries(chosen).filter(([, taker]) => taker === null || here.some(({ id }) => id === taker));
  const seats = proposeTakers(here, preview.seats, Object.fromEntries(standing));

  // Choosing someone who has another seat swaps the two.
  function hand(id: string, taker: string | null) {
    const displaced = seats.find((seat) => seat.id === id)?.taker ?? null;
    const vacated = seats.find((seat) => taker !== null && seat.taker === taker)?.id;
    // With nobody to swap in, that seat is open again to its namesake.
    const others = Object.fromEntries(Object.entries(chosen).filter(([seat]) => seat !== vacated));
    setChosen({ ...others, ...(vacated && displaced && { [vacated]: displaced }), [id]: taker });
  }

  async function load() {
    // A seat that is still open is left to the server, for someone who joins at this very moment.
    const settled = seats.filter(({ id, taker }) => taker !== null || chosen[id] === null);
    const refused = await loadSave(
      view.code,
      preview.file,
      Object.fromEntries(settled.map(({ id, taker }) => [id, taker])),
    );
    if (refused) setProblem(refused);
    else onLoaded();
  }

  return (
    <div className="flex flex-col gap-1 wrap-anywhere">
      <p className="text-mist mb-1">
        {t('Who takes each seat?')} {view.game && t('This replaces the game in hand, and can be undone.')}
      </p>
      {seats.slice(0, MOST_CHOSEN).map(({ id, name, bot, taker }) => (
        <Setting key={id} label={t('{name}’s seat', { name })}>
          <select
            aria-label={t('{name}’s seat', { name })}
            className="field w-full"
            value={taker ?? ''}
            onChange={(event) => hand(id, event.target.value || null)}
          >
            <option value="">
              {bot ? t('A new {level} bot', { level: LEVEL_NAMES[bot] }) : t('Add {name}, without a phone', { name })}
            </option>
            {here.map((player) => (
              <option key={player.id} value={player.id}>
                {[
                  player.name,
                  player.bot &&
                    !returnsTo({ id, name, bot }, player) &&
                    t('{level} bot', { level: LEVEL_NAMES[player.bot] }),
                  pointsText(view.evening, player),
                ]
                  .filter(Boolean)
                  .join(', ')}
              </option>
            ))}
          </select>
        </Setting>
      ))}
      {seats.length > MOST_CHOSEN && (
        <p>
          {t('seats|{count, plural, other {The other # go to namesakes first, then to whoever else is here.}}', {
            count: seats.length - MOST_CHOSEN,
          })}
        </p>
      )}
      <Problem>{problem}</Problem>
      <div className="mt-3 flex flex-wrap gap-2">
        <Button autoFocus look="primary" size="medium" onClick={() => void load()}>
          {t('Resume the game')}
        </Button>
        <Button size="medium" onClick={onBack}>
          {t('go back|Back')}
        </Button>
      </div>
    </div>
  );
}
