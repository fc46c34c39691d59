import { msg, sentences, type Words } from '../../language/words';
import type { PersonId } from '../../engine/action';
import type { CeremonyView, Featured } from '../../protocol';
import { highlightsOf, podiumOf } from '../ceremony/closing';
import { sceneOn, scenesOf } from '../ceremony/scenes';
import { isolated } from '../people/names';
import { findPerson, present } from '../people/roster';
import { gameOf, sayIn, type Room, type Site } from '../room';
import { roundInPlay } from '../rounds/order';
import { roleOf } from '../rounds/seating';
import type { EntrantId } from '../teams/state';
import { entrantName } from '../teams/teams';
import type { Say } from '../../language/translator';

// As many as the back row can make out.
const ON_A_STEP = 4;
const HIGHLIGHTS = 4;

const featured = (room: Room, id: EntrantId, say: Say): Featured => ({ id, name: say(entrantName(room, id)) });

function seatLabel({ play }: Room, site: Site, person: PersonId): Words {
  const role = play && roleOf(play.seats, person);
  return (play && gameOf(play, site).seats.find(({ id }) => id === role)?.label) ?? '';
}

function stepsOf(room: Room, say: Say) {
  const podium = podiumOf(room);
  return [...new Set(podium.map(({ place }) => place))].map((place) => {
    const level = podium.filter((one) => one.place === place);
    const entrants = level
      .slice(0, ON_A_STEP)
      .map(({ id, figure }) => ({ ...featured(room, id, say), figure: figure && say(figure) }));
    return { place, entrants, more: level.length - entrants.length };
  });
}

export function ceremonyView(room: Room, site: Site): CeremonyView | null {
  const [scene, say] = [sceneOn(room), sayIn(room, site)];
  const game = room.ceremony?.around === 'game' ? roundInPlay(room)?.title : undefined;
  const { title: show } = room.preferences.brand;
  const names = { title: show || game || say(msg('Tonight’s show')), subtitle: (show && game) || null };
  switch (scene?.kind) {
    case undefined:
      return null;
    case 'titles':
      return { kind: scene.kind, ...names };
    case 'introduction':
    case 'walkOn':
      return {
        kind: scene.kind,
        who: featured(room, scene.person, say),
        role: say(seatLabel(room, site, scene.person)),
      };
    case 'podium':
      return { kind: scene.kind, ...names, steps: stepsOf(room, say) };
    case 'credits': {
      // Someone who was shown the door gets no mention.
      const earned = highlightsOf(room, site).filter(({ who }) => !findPerson(room, who)?.removed);
      const highlights = earned
        .slice(0, HIGHLIGHTS)
        .map(({ title, detail, who }) => ({ title, detail, who: featured(room, who, say) }));
      return { kind: scene.kind, ...names, highlights };
    }
  }
}

export function ceremonyHint(room: Room): Words | null {
  const [scene, ...rest] = scenesOf(room);
  switch (scene?.kind) {
    case undefined:
      return null;
    case 'titles':
      return msg('The room sees the opening titles. Go on when you are ready.');
    case 'introduction': {
      const left = rest.filter(({ kind }) => kind === scene.kind).length;
      const line = findPerson(room, scene.person)?.line;
      const name = isolated(entrantName(room, scene.person));
      return sentences(
        line
          ? msg('The room meets {name}: “{line}”.', { name, line: isolated(line) })
          : msg('The room meets {name}.', { name }),
        left > 0 && msg('people|{left, plural, other {# more to come.}}', { left }),
      );
    }
    case 'walkOn':
      return msg('{name} walks on. Go on when the room has settled.', {
        name: isolated(entrantName(room, scene.person)),
      });
    case 'podium':
      return msg('The room sees the podium.');
    case 'credits':
      return msg('The credits thank {count, plural, one {# player} other {# players}}, and stay up until you go on.', {
        count: present(room).length,
      });
  }
}
