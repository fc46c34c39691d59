import { listOf } from '@/lib/language/words';
import type { DisplayView } from '@/lib/protocol';
import { isolated } from '@/lib/room/people/names';
import { UNTITLED_SLIDE } from '@/lib/room/rounds/state';
import { pageOf } from '../_display/evening/pages';
import { roundNumber, termsOf } from '../_display/evening/words';
import type { Graphics, Third } from './graphics';
import { figure, say, t } from '../_language/say';

/** The page of the standings that the display has up, with a blank for each place still to be revealed. */
export function nightBoard({ scores, standings }: DisplayView): Omit<Graphics, 'third'> | null {
  if (!scores || !standings) return null;
  return {
    heading: t('Tonight’s scores'),
    scores: pageOf(scores, standings.hidden, standings.page).map((row, slot) =>
      row ? { ...row, value: figure(row.points) } : { id: String(slot), name: '?', value: '' },
    ),
  };
}

/** Who is being introduced, or else the show's name. */
export function ceremonyThird({ ceremony }: DisplayView): Third | null {
  if (!ceremony) return null;
  if ('who' in ceremony)
    return { tone: ceremony.kind === 'walkOn' ? 'rival' : 'team', title: ceremony.who.name, detail: ceremony.role };
  const winners = ceremony.kind === 'podium' && ceremony.steps[0];
  if (!winners) return { tone: 'house', title: ceremony.title, detail: ceremony.subtitle ?? '' };
  const names = winners.entrants.map(({ name }) => isolated(name));
  return { tone: 'gold', title: say(listOf(names, names.length + winners.more)), detail: t('First place') };
}

/** Between rounds: the slide, or what is next. */
export function itemThird({ slide, titleCard, game }: DisplayView): Third | null {
  if (slide?.title === UNTITLED_SLIDE) {
    const [title, ...rest] = slide.text.trim().split('\n');
    return title ? { tone: 'house', title, detail: rest.join('\n') } : null;
  }
  if (slide) return { tone: 'house', title: slide.title, detail: slide.text };
  if (!titleCard || game) return null;
  const detail = [roundNumber(titleCard), ...termsOf(titleCard)].filter(Boolean).join(' · ');
  return { tone: 'house', title: t('Up next: {title}', { title: titleCard.title }), detail };
}
