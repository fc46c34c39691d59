import { createContext, use, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { createStore, useStore } from 'zustand';
import type { Handshake } from '@/lib/protocol';
import { speak } from '../_language/speech';
import { Link, type Mirror } from './link';
import { reloadOnUpgrade } from './upgrade';

const LinkContext = createContext<Link | null>(null);

/** Connects once. Give it a `key` to connect as someone else. */
export function Linked({ as, children }: { as: Handshake; children: ReactNode }) {
  const [link] = useState(() => new Link(as));
  useEffect(() => link.open(), [link]);
  useEffect(() => reloadOnUpgrade(link), [link]);
  const language = useStore(link.mirror, (views) => (views.audience ?? views.display ?? views.quizmaster)?.language);
  useEffect(() => language && speak(language), [language]);
  useEffect(() => {
    const wake = () => document.hidden || void link.wake();
    const listening = new AbortController();
    document.addEventListener('visibilitychange', wake, listening);
    window.addEventListener('online', wake, listening);
    return () => listening.abort();
  }, [link]);
  return <LinkContext value={link}>{children}</LinkContext>;
}

export function useLink(): Link {
  const link = use(LinkContext);
  if (!link) throw new Error('This component belongs inside <Linked>.');
  return link;
}

export const useMirror = <T,>(select: (mirror: Mirror) => T): T => useStore(useLink().mirror, select);

const UNLINKED = createStore<Mirror>(() => ({ connected: false, dismissed: null, build: null }));

/** For what is also drawn outside any room, as in a league. There the mirror holds no view. */
export const useMirrorIfLinked = <T,>(select: (mirror: Mirror) => T): T =>
  useStore(use(LinkContext)?.mirror ?? UNLINKED, select);

export function useCue(listener: (cue: string) => void): void {
  const link = useLink();
  const hear = useEffectEvent(listener);
  useEffect(() => link.onCue((cue) => hear(cue)), [link]);
}
