import { useState, type ChangeEvent, type SubmitEvent } from 'react';
import type { Words } from '@/lib/language/words';
import { MAX_LINE_LENGTH } from '@/lib/limits';
import type { PlayerView } from '@/lib/protocol';
import { Refusal } from '@/lib/refusal';
import { t } from '../../_language/say';
import { callApi } from '../../_client/api';
import { kept } from '../../_client/kept';
import { useLink } from '../../_client/use-link';
import { useMedia } from '../../_client/use-media';
import { Button } from '../../_ui/button';
import { Face } from '../../_ui/face';
import { Problem } from '../../_ui/problem';
import { Sheet } from '../evening/sheet';
import { usePress } from '../use-press';
import { shrink } from './shrink';

const PICKER =
  'bg-ink-700 relative flex min-h-12 flex-1 items-center justify-center rounded-lg px-2 text-center font-semibold focus-within:ring-2';

function PhotoPicker({ player: { id, photo, waiting } }: { player: PlayerView }) {
  const { code } = useLink();
  const { send } = usePress();
  const key = kept(`player.${code}`);
  const held = useMedia(waiting?.photo ? `/rooms/${code}/photos/${waiting.photo}` : null, key);
  const [busy, setBusy] = useState(false);
  const [sent, setSent] = useState(false);
  const [problem, setProblem] = useState<Words | null>(null);

  async function pick({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    if (!file) return;
    setBusy(true);
    const body = await shrink(file);
    // Otherwise the same file could not be picked again after a failure.
    target.value = '';
    const answer = body instanceof Refusal ? body : await callApi(`/rooms/${code}/photos`, { key, body });
    setProblem(answer instanceof Refusal ? answer.message : null);
    setSent(!(answer instanceof Refusal));
    setBusy(false);
  }

  function remove(timeStamp: number) {
    setSent(false);
    send('photo', 'room.dropPhoto', undefined, timeStamp);
  }

  // A file input opens the camera over plain http, where `getUserMedia` does not exist.
  const input = (capture?: 'user') => (
    <input
      type="file"
      accept="image/*"
      capture={capture}
      disabled={busy}
      onChange={(event) => void pick(event)}
      className="sr-only"
    />
  );
  const none = sent ? t('The host did not use that photo.') : t('The host checks each photo before the room sees it.');
  const status = waiting?.photo
    ? t('Your photo is waiting for the host.')
    : photo
      ? t('The room can see your photo.')
      : none;
  return (
    <>
      {held ? (
        <img src={held} alt={t('Your photo')} className="size-(--face) shrink-0 self-center rounded-full" />
      ) : (
        <Face id={id} size="var(--face)" className="self-center" />
      )}
      <p className="text-mist text-center">{busy ? t('Sending…') : status}</p>
      <Problem>{problem}</Problem>
      <div className="flex gap-2">
        <label className={PICKER}>
          {t('Take a photo')}
          {input('user')}
        </label>
        <label className={PICKER}>
          {t('Choose a photo')}
          {input()}
        </label>
      </div>
      {(photo ?? waiting?.photo) && (
        <Button look="quiet" size="medium" className="min-h-11!" onClick={({ timeStamp }) => remove(timeStamp)}>
          {t('Remove my photo')}
        </Button>
      )}
    </>
  );
}

function LineForm({ player: { line = '', waiting } }: { player: PlayerView }) {
  const { send } = usePress();
  const saved = waiting?.line ?? line;
  const [typed, setTyped] = useState(saved);
  function submit(event: SubmitEvent) {
    event.preventDefault();
    send('line', 'room.setLine', { line: typed }, event.timeStamp);
  }
  return (
    <form onSubmit={submit} className="flex flex-col gap-2">
      <label htmlFor="line" className="font-semibold">
        {t('A line for your introduction')}
      </label>
      <div className="flex h-12 gap-2">
        <input
          id="line"
          value={typed}
          maxLength={MAX_LINE_LENGTH}
          placeholder={t('A baker from Leeds')}
          autoComplete="off"
          enterKeyHint="done"
          dir="auto"
          onChange={(event) => setTyped(event.target.value)}
          className="field flex-1 text-lg select-text"
        />
        <Button type="submit" look="primary" size="medium" aria-label={t('Save my line')}>
          {t('Save')}
        </Button>
      </div>
      <p className="text-mist min-h-6 text-center wrap-anywhere">
        {waiting?.line ? t('Your line is waiting for the host.') : line && t('Saved: {line}', { line })}
      </p>
    </form>
  );
}

interface Props {
  player: PlayerView;
  photos: boolean;
  onClose: () => void;
}

/** Where someone adds a photo and a line about themselves. */
export function About({ player, photos, onClose }: Props) {
  return (
    <Sheet title={t('About you')} back={t('go back|Back')} onBack={onClose}>
      <div className="flex min-h-0 flex-1 touch-pan-y flex-col gap-3 overflow-y-auto p-1 [--face:8rem] in-data-beside-stage:portrait:[--face:3.5rem]">
        {photos ? <PhotoPicker player={player} /> : <Face id={player.id} size="var(--face)" className="self-center" />}
        <LineForm player={player} />
      </div>
    </Sheet>
  );
}
