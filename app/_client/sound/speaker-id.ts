import type { SpeakerReport } from '@/lib/room/stage/speakers';
import { newId } from '../ids';
import { keep, kept } from '../kept';

const thisVisit = newId();

/** Names this window across reloads. */
export function speakerId(kind: SpeakerReport['kind']): string {
  // OBS throws a source's window away when it hides it, but keeps the browser's storage.
  if (kind === 'overlay') {
    if (!kept('overlay')) keep('overlay', thisVisit);
    return `${kept('overlay')}${location.search}`.slice(0, 100);
  }
  // A window that the console opens starts with a copy of its session, so each kind has its own entry.
  const name = `showcaller.speaker.${kind}`;
  try {
    const id = sessionStorage.getItem(name) ?? thisVisit;
    sessionStorage.setItem(name, id);
    return id;
  } catch {
    return thisVisit;
  }
}
