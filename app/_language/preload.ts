import { headers } from 'next/headers';
import { preload } from 'react-dom';
import { preferredLanguage } from '@/lib/language/languages';
import { addressOf } from './parts';

/** Has a phone fetch its phrases beside its scripts, and not a round trip after them. */
export async function preloadPhonePhrases(): Promise<void> {
  const language = preferredLanguage((await headers()).get('accept-language') ?? undefined);
  preload(addressOf(language, 'phone'), { as: 'fetch', crossOrigin: 'anonymous' });
}
