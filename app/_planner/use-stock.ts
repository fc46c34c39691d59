import { useEffect, useState } from 'react';
import { Refusal } from '@/lib/refusal';
import type { Item } from '@/lib/room/rounds/state';
import type { Stock } from '@/lib/shows/stock';
import { stockOf } from './calls';

const RETRY_AFTER = 2000;

/** What the library has for these rounds. It is asked again on coming back from another tab, where packs are edited. */
export function useStock(items: Item[], code?: string): Stock | null {
  const [stock, setStock] = useState<Stock | null>(null);
  useEffect(() => {
    const wanted = new AbortController();
    async function ask() {
      const answer = wanted.signal.aborted ? null : await stockOf(items, code);
      if (wanted.signal.aborted) return;
      if (!(answer instanceof Refusal)) setStock(answer);
      else if (answer.code === 'no-answer') setTimeout(() => void ask(), RETRY_AFTER);
    }
    void ask();
    window.addEventListener('focus', () => void ask(), wanted);
    return () => wanted.abort();
  }, [items, code]);
  return stock;
}
