import { useEffect, useEffectEvent, useState } from 'react';
import { MAX_FILE_BYTES } from '@/lib/limits';
import type { Source } from './calls';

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

/** Hears files dropped and cells pasted anywhere on the page. Returns whether a file is being dragged over it. */
export function useSources(onFiles: (files: File[]) => void, onText: (text: string) => void): boolean {
  const [over, setOver] = useState(false);
  const hearFiles = useEffectEvent(onFiles);
  const hearText = useEffectEvent(onText);
  useEffect(() => {
    const listening = new AbortController();
    const editing = () => document.querySelector('dialog[open]') !== null;
    function drag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      // Left alone, the browser would leave the page for the file.
      event.preventDefault();
      setOver(event.type === 'dragover' && !editing());
      if (event.type === 'drop' && !editing()) hearFiles([...event.dataTransfer.files]);
    }
    function paste({ target, clipboardData }: ClipboardEvent) {
      if (!clipboardData || editing() || (target as Element).matches('input, textarea')) return;
      // A spreadsheet puts a picture of the cells on the clipboard too, so text comes first.
      const text = clipboardData.getData('text/plain');
      if (text.trim()) hearText(text);
      else if (clipboardData.files.length > 0) hearFiles([...clipboardData.files]);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) window.addEventListener(type, drag, listening);
    window.addEventListener('paste', paste, listening);
    return () => listening.abort();
  }, []);
  return over;
}
