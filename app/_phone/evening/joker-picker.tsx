import { useState } from 'react';
import type { AudienceView, Joker } from '@/lib/protocol';
import { t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { classes } from '../../_ui/classes';
import { usePress } from '../use-press';
import { Sheet, SHEET_LIST } from './sheet';

interface Props {
  rounds: AudienceView['jokerRounds'];
  joker: Joker | null;
  onClose: () => void;
}

/** A round is chosen in one place and confirmed in another, so no run of taps on one spot can play it or take it back. */
export function JokerPicker({ rounds, joker, onClose }: Props) {
  const { send } = usePress();
  const [tapped, setTapped] = useState<string | null>();
  const played = joker?.round ?? null;
  const choices = [...rounds, ...(joker ? [{ id: null, title: t('Keep it for later') }] : [])];
  // A team-mate can play it meanwhile, and the round that was tapped can begin.
  const chosen = choices.find(({ id }) => id === tapped) ?? { id: played };
  const changed = chosen.id !== played;

  function confirm({ timeStamp }: { timeStamp: number }) {
    send('joker', 'room.playJoker', { round: chosen.id }, timeStamp);
    onClose();
  }

  const verb = chosen.id === null ? t('Take the joker back') : joker ? t('Move the joker') : t('Play the joker');
  return (
    <Sheet title={t('Your joker')} back={t('go back|Back')} onBack={onClose}>
      <p className="text-mist shrink-0 px-1 leading-tight">{t('It doubles your points in one round.')}</p>
      <div role="radiogroup" aria-label={t('Round')} className={SHEET_LIST}>
        {choices.map(({ id, title }) => (
          <label
            key={id ?? ''}
            className={classes(
              'flex min-h-14 shrink-0 items-center gap-3 rounded-2xl px-4 py-1 text-lg leading-tight font-bold',
              id === chosen.id ? 'bg-(--house) ring-2 ring-white' : 'bg-ink-700',
            )}
          >
            <input
              type="radio"
              name="round"
              checked={id === chosen.id}
              onChange={() => setTapped(id)}
              className="accent-gold size-5 shrink-0"
            />
            <bdi className="line-clamp-2 wrap-anywhere">{title}</bdi>
          </label>
        ))}
      </div>
      <Button look="primary" size="large" disabled={!changed} className="shrink-0" onClick={confirm}>
        {changed ? verb : t('Choose a round')}
      </Button>
    </Sheet>
  );
}
