import type { Language } from '@/lib/language/languages';

/** A phone fetches the phrases of its own page and of each game that it plays. Every other screen fetches them all. */
export type Part = 'all' | 'phone' | `phone-${string}`;

export const addressOf = (language: Language, part: Part): string =>
  `/phrases/${language}.${part}.json?build=${process.env.NEXT_PUBLIC_BUILD ?? ''}`;
