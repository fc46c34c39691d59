import type { DisplayView } from '@/lib/protocol';
import { pageOf } from '../_display/evening/pages';
import { numberOf, termsOf } from '../_display/evening/words';
import type { Graphics, Third } from './graphics';

/** The page of the standings that the display has up, with a blank for each place still to be revealed. */
export function nightBoard({ scores, standings }: DisplayView): Omit<Graphics, 'third'> | null {
  if (!scores || !standings) return null;
  return {
    heading: 'Tonight’s scores',
    scores: pageOf(scores, standings.hidden, standings.page).map((row, slot) =>
      row ? { ...row, value: String(row.points) } : { id: String(slot), name: '?', value: '' },
    ),
  };
}

/** Between rounds: the slide, or what is next. */
export function itemThird({ slide, titleCard, game }: DisplayView): Third | null {
  if (slide) return { tone: 'house', title: slide.title, detail: slide.text };
  if (!titleCard || game) return null;
  const detail = [numberOf(titleCard), ...termsOf(titleCard)].filter(Boolean).join(' · ');
  return { tone: 'house', title: `Up next: ${titleCard.title}`, detail };
}
