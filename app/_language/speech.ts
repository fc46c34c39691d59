import type { CompiledMessage } from 'icu-minify/format';
import { createStore } from 'zustand/vanilla';
import { preferredLanguage, type Language } from '@/lib/language/languages';
import { shortKey } from '@/lib/language/short-key';
import { translatorOf, type Translator } from '@/lib/language/translator';
import { withoutContext } from '@/lib/language/words';
import { addressOf, type Part } from './parts';

// A page speaks one language at a time. This fetches the parts of its catalogue that the page has asked for.

type Messages = Record<string, CompiledMessage>;

const RETRY_AFTER = 1500;

const speaking = (language: Language, messages: Messages) =>
  translatorOf(language, (phrase) => messages[shortKey(phrase)] ?? withoutContext(phrase));

/** `parts` are those that `translator` has. */
export const speech = createStore<{ translator: Translator; parts: Part[] }>(() => ({
  translator: speaking('en', {}),
  parts: [],
}));

const downloads = new Map<string, Promise<Messages>>();
const wanted = new Set<Part>();
let chosen: Language | undefined;

async function download(address: string): Promise<Messages> {
  for (;;) {
    try {
      return (await (await fetch(address)).json()) as Messages;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    }
  }
}

/** The room's, once it is known, and until then the browser's. */
export const wantedLanguage = (): Language => chosen ?? preferredLanguage(globalThis.navigator?.languages?.join());

/** The page goes on in the language that it has until every part of the new one has come. */
async function catchUp(): Promise<void> {
  const [language, parts] = [wantedLanguage(), [...wanted]];
  const found = await Promise.all(
    parts.map((part) => {
      const address = addressOf(language, part);
      const messages = downloads.get(address) ?? download(address);
      downloads.set(address, messages);
      return messages;
    }),
  );
  if (language !== wantedLanguage() || parts.length < wanted.size) return catchUp();
  const now = speech.getState();
  if (now.translator.language !== language || now.parts.length < parts.length)
    speech.setState({ translator: speaking(language, Object.assign({}, ...found) as Messages), parts });
}

export function fetchPhrases(part: Part): Promise<void> {
  wanted.add(part);
  return catchUp();
}

export function speak(language: Language): void {
  chosen = language;
  void catchUp();
}

/** Returns the function that stops following. */
export function followBrowser(): () => void {
  const follow = () => void catchUp();
  window.addEventListener('languagechange', follow);
  return () => window.removeEventListener('languagechange', follow);
}
