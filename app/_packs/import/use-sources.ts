import { useEffect, useEffectEvent, useState } from 'react';
import { t } from '../../_language/say';
import type { Source } from '../calls';
import { chosen, droppedIn, type Dropped } from './gather';

export type OnFiles = (files: Dropped[] | Promise<Dropped[]>) => void;

export const pastedSource = (text: string): Source => ({
  name: t('Pasted questions'),
  path: '',
  bytes: new Blob([text]),
  pasted: true,
});

/** Hears files and folders dropped anywhere on the page, unless `busy`. Returns whether a file is being dragged over it. */
export function useDroppedFiles(onFiles: OnFiles, busy = () => false): boolean {
  const [over, setOver] = useState(false);
  const drag = useEffectEvent((event: DragEvent) => {
    // eslint-disable-next-line showcaller/prose -- It is the browser's name for a type.
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Left alone, the browser would leave the page for the file.
    event.preventDefault();
    setOver(event.type === 'dragover' && !busy());
    if (event.type === 'drop' && !busy()) onFiles(droppedIn(event.dataTransfer));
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
export function useSources(onFiles: OnFiles, onText: (text: string) => void): boolean {
  const paste = useEffectEvent(({ target, clipboardData }: ClipboardEvent) => {
    if (!clipboardData || editing() || (target as Element).matches('input, textarea')) return;
    // A spreadsheet puts a picture of the cells on the clipboard too, so text comes first.
    const text = clipboardData.getData('text/plain');
    if (text.trim()) onText(text);
    else if (clipboardData.files.length > 0) onFiles(chosen(clipboardData.files));
  });
  useEffect(() => {
    window.addEventListener('paste', paste);
    return () => window.removeEventListener('paste', paste);
  }, []);
  return useDroppedFiles(onFiles, editing);
}
