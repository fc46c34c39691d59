import { useState } from 'react';
import type { SavePreview } from '@/lib/protocol';
import { Button } from '../../_ui/button';
import { Problem } from '../../_ui/problem';
import { pointsText } from '../people/standing';
import { loadSave } from '../saves';
import { Setting } from '../setting';
import { useDesk } from '../use-desk';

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
  const [seats, setSeats] = useState(preview.seats);
  const [problem, setProblem] = useState<string | null>(null);

  // Choosing someone who has another seat swaps the two.
  function hand(id: string, taker: string | null) {
    const displaced = seats.find((seat) => seat.id === id)?.taker ?? null;
    setSeats(
      seats.map((seat) =>
        seat.id === id ? { ...seat, taker } : taker && seat.taker === taker ? { ...seat, taker: displaced } : seat,
      ),
    );
  }

  async function load() {
    const refused = await loadSave(
      view.code,
      preview.file,
      Object.fromEntries(seats.map(({ id, taker }) => [id, taker])),
    );
    if (refused) setProblem(refused);
    else onLoaded();
  }

  return (
    <div className="flex flex-col gap-1 wrap-anywhere">
      <p className="text-mist mb-1">
        Who takes each seat? {view.game && 'This replaces the game in hand, and can be undone.'}
      </p>
      {seats.slice(0, MOST_CHOSEN).map(({ id, name, bot, taker }) => (
        <Setting key={id} label={`${name}’s seat`}>
          <select
            aria-label={`${name}’s seat`}
            className="field w-full"
            value={taker ?? ''}
            onChange={(event) => hand(id, event.target.value || null)}
          >
            <option value="">{bot ? `A new ${bot} bot` : `Add ${name}, without a phone`}</option>
            {view.players.map(
              (player) =>
                player.removed || (
                  <option key={player.id} value={player.id}>
                    {[player.name, pointsText(view.evening, player)].filter(Boolean).join(', ')}
                  </option>
                ),
            )}
          </select>
        </Setting>
      ))}
      {seats.length > MOST_CHOSEN && (
        <p>The other {seats.length - MOST_CHOSEN} go to namesakes first, then to whoever else is here.</p>
      )}
      <Problem>{problem}</Problem>
      <div className="mt-3 flex flex-wrap gap-2">
        <Button autoFocus look="primary" size="medium" onClick={() => void load()}>
          Resume the game
        </Button>
        <Button size="medium" onClick={onBack}>
          Back
        </Button>
      </div>
    </div>
  );
}
