import { useEffect, type ComponentType } from 'react';
import { useStore } from 'zustand';
import type { Words } from '@/lib/language/words';
import { t } from './say';
import type { Part } from './parts';
import { fetchPhrases, followBrowser, speech } from './speech';
import { Recovering } from '../_client/recovering';
import { Notice } from '../_ui/notice';

/** Draws a component again when the language changes. Only one that is memoised needs to ask. */
export const useSpeech = () => useStore(speech);

/** Makes a page's root wait for its phrases, and draws it again, with its state kept, when the language changes. */
export function translated<Props extends object>(part: Part, title: Words | null, Root: ComponentType<Props>) {
  return function Translated(props: Props) {
    const { translator, parts } = useSpeech();
    const { language, say } = translator;
    useEffect(() => void fetchPhrases(part), []);
    useEffect(followBrowser, []);
    useEffect(() => document.documentElement.setAttribute('lang', language), [language]);
    if (!parts.includes(part) && !parts.includes('all')) return null;
    return (
      <>
        <title>{title ? `${say(title)} · Showcaller` : 'Showcaller'}</title>
        {/* Starting a screen afresh also reconnects it. */}
        <Recovering meanwhile={<Notice title={t('Back in a moment')} />}>
          <Root {...props} />
        </Recovering>
      </>
    );
  };
}
