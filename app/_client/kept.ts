/** Hosts' browsers hold these across upgrades, so a name here never changes. */
type Name =
  | 'host'
  | 'name'
  | 'overlay'
  | 'secretsHidden'
  | 'objectiveHidden'
  | `${'operator' | 'quizmaster' | 'player' | 'previous' | 'joining' | 'claim' | 'answers' | 'stageHidden'}.${string}`;

const PREFIX = 'showcaller.';

/** A rehearsal's phones share this browser, so each frame names an identity and keeps its things apart. */
const placeOf = (name: Name, identity = window.frameElement?.getAttribute('data-identity')) =>
  identity ? `${PREFIX}as.${identity}.${name}` : PREFIX + name;

// With site data blocked, touching localStorage throws. The page then works until it is closed.
const thisVisit = new Map<string, string>();

export function kept(name: Name): string | null {
  const place = placeOf(name);
  try {
    return localStorage.getItem(place);
  } catch {
    return thisVisit.get(place) ?? null;
  }
}

/** The empty string forgets. */
export function keep(name: Name, value: string, identity?: string): void {
  const place = placeOf(name, identity);
  thisVisit.set(place, value);
  try {
    if (value) localStorage.setItem(place, value);
    else localStorage.removeItem(place);
  } catch {
    // It is in `thisVisit`.
  }
}

/** The codes of the rooms that this browser has run. */
export function operatedRooms(): string[] {
  try {
    return Object.keys(localStorage).flatMap((name) => /^showcaller\.operator\.(.+)$/.exec(name)?.[1] ?? []);
  } catch {
    return [];
  }
}

/** Keeps a key that came in the link's fragment, and wipes it from the address bar, which a projector may mirror. */
export function keyFromLink(field: string, name: Name): string | null {
  const key = new URLSearchParams(location.hash.slice(1)).get(field);
  if (key) {
    keep(name, key);
    // The router writes the address too as the page starts.
    setTimeout(() => history.replaceState(history.state, '', location.pathname));
  }
  return kept(name);
}
