import { useRef, useState } from 'react';
import { msg } from '@/lib/language/words';
import { UPLOAD_LIMITS } from '@/lib/limits';
import type { Media } from '@/lib/questions/question';
import { Refusal } from '@/lib/refusal';
import { say, t } from '../_language/say';
import { callApi } from '../_client/api';
import { kept } from '../_client/kept';
import { Button } from '../_ui/button';
import { useDesk } from './use-desk';

const PATIENCE = 120_000;

const ACCEPTED = { picture: 'image/*', sound: 'audio/*' };

async function upload(code: string, kind: keyof typeof UPLOAD_LIMITS, file: File): Promise<Media | Refusal> {
  const { bytes, tooLarge } = UPLOAD_LIMITS[kind];
  if (file.size > bytes) return new Refusal('too-large', tooLarge);
  const call = { key: kept(`operator.${code}`), body: file, patience: PATIENCE };
  const media = await callApi<Media>(`/rooms/${code}/media?kind=${kind}`, call);
  if (media instanceof Refusal || kind === 'sound') return media;
  // The server looks only at how a file begins.
  const whole = await createImageBitmap(file).catch(() => null);
  return whole ? media : new Refusal('bad-file', msg('This picture is damaged, and cannot be shown.'));
}

interface Props {
  kind: keyof typeof UPLOAD_LIMITS;
  label: string;
  /** Puts the file to use. Resolves with the reason if that is refused. */
  onAdded: (id: string, name: string) => Promise<string | null>;
  onProblem: (problem: string | null) => void;
  children: string;
}

export function UploadButton({ kind, label, onAdded, onProblem, children }: Props) {
  const { code } = useDesk().view;
  const chooser = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  async function add(file: File) {
    onProblem(null);
    setBusy(true);
    const media = await upload(code, kind, file);
    const refused = media instanceof Refusal ? say(media.message) : await onAdded(media.id, file.name);
    setBusy(false);
    onProblem(refused && `${file.name}: ${refused}`);
  }
  return (
    <>
      <Button aria-label={label} aria-disabled={busy} onClick={() => busy || chooser.current?.click()}>
        {busy ? t('Sending…') : children}
      </Button>
      <input
        ref={chooser}
        hidden
        type="file"
        accept={ACCEPTED[kind]}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or the same file, once mended, could not be chosen again.
          target.value = '';
          if (file) void add(file);
        }}
      />
    </>
  );
}
