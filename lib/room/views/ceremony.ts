import type { PersonId } from '../../engine/action';
import type { CeremonyView, Featured } from '../../protocol';
import { countOf } from '../../words';
import { highlightsOf, podiumOf } from '../ceremony/closing';
import { sceneOn, scenesOf } from '../ceremony/scenes';
import { isolated } from '../people/names';
import { findPerson, present } from '../people/roster';
import { gameOf, type Room, type Site } from '../room';
import { roundInPlay } from '../rounds/order';
import { roleOf } from '../rounds/seating';
import type { EntrantId } from '../teams/state';
import { entrantName } from '../teams/teams';

// As many as the back row can make out.
const ON_A_STEP = 4;
const HIGHLIGHTS = 4;

const featured = (room: Room, id: EntrantId): Featured => ({ id, name: entrantName(room, id) });

function seatLabel({ play }: Room, site: Site, person: PersonId): string {
  const role = play && roleOf(play.seats, person);
  return (play && gameOf(play, site).seats.find(({ id }) => id === role)?.label) ?? '';
}

function stepsOf(room: Room) {
  const podium = podiumOf(room);
  return [...new Set(podium.map(({ place }) => place))].map((place) => {
    const level = podium.filter((one) => one.place === place);
    const entrants = level.slice(0, ON_A_STEP).map(({ id, figure }) => ({ ...featured(room, id), figure }));
    return { place, entrants, more: level.length - entrants.length };
  });
}

export function ceremonyView(room: Room, site: Site): CeremonyView | null {
  const scene = sceneOn(room);
  const game = room.ceremony?.around === 'game' ? roundInPlay(room)?.title : undefined;
  const { title: show } = room.preferences.brand;
  const names = { title: show || game || 'Tonight’s show', subtitle: (show && game) || null };
  switch (scene?.kind) {
    case undefined:
      return null;
    case 'titles':
      return { kind: scene.kind, ...names };
    case 'introduction':
    case 'walkOn':
      return { kind: scene.kind, who: featured(room, scene.person), role: seatLabel(room, site, scene.person) };
    case 'podium':
      return { kind: scene.kind, ...names, steps: stepsOf(room) };
    case 'credits': {
      // Someone who was shown the door gets no mention.
      const earned = highlightsOf(room).filter(({ who }) => !findPerson(room, who)?.removed);
      const highlights = earned
        .slice(0, HIGHLIGHTS)
        .map(({ title, detail, who }) => ({ title, detail, who: featured(room, who) }));
      return { kind: scene.kind, ...names, highlights };
    }
  }
}

export function ceremonyHint(room: Room): string | null {
  const [scene, ...rest] = scenesOf(room);
  switch (scene?.kind) {
    case undefined:
      return null;
    case 'titles':
      return 'The room sees the opening titles. Go on when you are ready.';
    case 'introduction': {
      const left = rest.filter(({ kind }) => kind === scene.kind).length;
      const line = findPerson(room, scene.person)?.line;
      const who = isolated(entrantName(room, scene.person)) + (line ? `: “${isolated(line)}”` : '');
      return `The room meets ${who}.${left > 0 ? ` ${left} more to come.` : ''}`;
    }
    case 'walkOn':
      return `${isolated(entrantName(room, scene.person))} walks on. Go on when the room has settled.`;
    case 'podium':
      return 'The room sees the podium.';
    case 'credits':
      return `The credits thank ${countOf(present(room).length, 'player')}, and stay up until you go on.`;
  }
}
