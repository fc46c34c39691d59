import { useEffect, useEffectEvent, useState } from 'react';
import { MAX_FILE_BYTES } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import type { Source } from './calls';

export const UNREADABLE = new Refusal(
  'bad-file',
  'That could not be opened. If it is a folder, drop the files that are in it.',
);

/** A copy, so that saving the file again, or pulling out its drive, cannot change what was previewed. */
export async function sourceOf(file: File): Promise<Source> {
  const bytes = file.size > MAX_FILE_BYTES ? file : new Blob([await file.arrayBuffer()]);
  return { name: file.name, bytes, pasted: false };
}

export const pastedSource = (text: string): Source => ({
  name: 'Pasted questions',
  bytes: new Blob([text]),
  pasted: true,
});

/** Hears files dropped anywhere on the page, unless `busy`. Returns whether a file is being dragged over it. */
export function useDroppedFiles(onFiles: (files: File[]) => void, busy = () => false): boolean {
  const [over, setOver] = useState(false);
  const drag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Left alone, the browser would leave the page for the file.
    event.preventDefault();
    setOver(event.type === 'dragover' && !busy());
    if (event.type === 'drop' && !busy()) onFiles([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) window.addEventListener(type, drag, listening);
    return () => listening.abort();
  }, []);
  return over;
}

const editing = () => document.querySelector('dialog[open]') !== null;

/** Hears files dropped and cells pasted anywhere on the page. Returns whether a file is being dragged over it. */
export function useSources(onFiles: (files: File[]) => void, onText: (text: string) => void): boolean {
  const paste = useEffectEvent(({ target, clipboardData }: ClipboardEvent) => {
    if (!clipboardData || editing() || (target as Element).matches('input, textarea')) return;
    // A spreadsheet puts a picture of the cells on the clipboard too, so text comes first.
    const text = clipboardData.getData('text/plain');
    if (text.trim()) onText(text);
    else if (clipboardData.files.length > 0) onFiles([...clipboardData.files]);
  });
  useEffect(() => {
    window.addEventListener('paste', paste);
    return () => window.removeEventListener('paste', paste);
  }, []);
  return useDroppedFiles(onFiles, editing);
}
