import { useEffect, useRef, useState } from 'react';
import { isPhrase, msg } from '@/lib/language/words';
import { readPoints, writePoint } from '@/lib/questions/clip-points';
import type { Media } from '@/lib/questions/question';
import { say, t } from '../_language/say';
import { kept } from '../_client/kept';
import { stopAt } from '../_client/sound/clip-player';
import { useMedia } from '../_client/use-media';
import { Button } from '../_ui/button';
import { MissingMedia } from '../_ui/media-preview';
import { Problem } from '../_ui/problem';

const POINTS = [
  { name: 'start', label: msg('Start at'), placeholder: msg('The start'), here: msg('The clip starts here') },
  { name: 'end', label: msg('End at'), placeholder: msg('The end'), here: msg('The clip ends here') },
] as const;

/** A clip to try, and where it starts and ends. */
export function ClipFields({ media, onChange }: { media: Media; onChange: (media: Media) => void }) {
  const { kind, id } = media;
  const url = useMedia(`/media/${id}`, kept('host'));
  const player = useRef<HTMLVideoElement>(null);
  const trial = useRef<AbortController>(null);
  const [typed, setTyped] = useState({ start: writePoint(media.start), end: writePoint(media.end) });
  const [length, setLength] = useState<number>();
  const [unplayable, setUnplayable] = useState(false);
  const points = readPoints(typed, length);
  const flaw = isPhrase(points) ? say(points) : '';
  useEffect(() => () => trial.current?.abort(), []);

  function type(name: keyof typeof typed, text: string) {
    const now = { ...typed, [name]: text };
    const read = readPoints(now, length);
    setTyped(now);
    if (!isPhrase(read)) onChange({ kind, id, ...read });
  }

  function tryIt() {
    const element = player.current;
    if (!element) return;
    trial.current?.abort();
    const playing = (trial.current = new AbortController());
    stopAt(element, media.end ?? Infinity, playing.signal);
    // The player's own controls can then go past the end again.
    element.addEventListener('pause', () => playing.abort(), playing);
    element.currentTime = media.start ?? 0;
    element.play().catch(() => {});
  }

  const Player = kind === 'video' ? 'video' : 'audio';
  return (
    <div className="flex flex-col gap-2">
      {url === null ? (
        <MissingMedia kind={kind} />
      ) : (
        <Player
          ref={player}
          controls
          src={url}
          aria-label={t('The clip')}
          className={kind === 'video' ? 'h-40 w-full rounded-md bg-black' : 'w-full'}
          onDurationChange={({ currentTarget }) => setLength(currentTarget.duration)}
          onError={() => setUnplayable(true)}
        />
      )}
      <div className="flex flex-wrap items-end gap-x-4 gap-y-2">
        {POINTS.map(({ name, label, placeholder, here }) => (
          <div key={name} className="flex items-end gap-1.5">
            <label className="text-mist flex flex-col gap-1 text-sm">
              {say(label)}
              <input
                // The form is not sent while a time is wrong.
                ref={(input) => input?.setCustomValidity(flaw)}
                value={typed[name]}
                placeholder={say(placeholder)}
                className="field w-24"
                onChange={({ target }) => type(name, target.value)}
              />
            </label>
            <Button
              aria-label={say(here)}
              onClick={() => type(name, writePoint(Math.round((player.current?.currentTime ?? 0) * 10) / 10))}
            >
              {t('Here')}
            </Button>
          </div>
        ))}
        <Button disabled={!url || flaw !== ''} onClick={tryIt}>
          {t('Try it')}
        </Button>
      </div>
      {(flaw || unplayable) && <Problem>{flaw || t('This browser cannot play the clip.')}</Problem>}
    </div>
  );
}
