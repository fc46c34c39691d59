import { describe, expect, test } from 'vitest';
import { quizmasterView } from '@/lib/room/remote/quizmaster';
import { markersIn, pack } from '../support/pack';
import { overRandomPlay, overRandomRooms, type Subject } from '../support/random-play';
import type { Show } from '../support/show';
import { subjects } from '../support/subjects';
import { stateOf, withState } from '@/lib/engine/state';
import { ownDeck } from '@/lib/room/rounds/deck';

/** What stays on the console while its secrets are hidden. */
function wording({ operator: { hint, actions, blocked } }: Show) {
  return { hint, actions, blocked };
}

const OTHER_PACK = pack(1, 1);

const phonesOf = (show: Show) => show.room.people.map(({ name }) => show.phone(name));

/** The same show with other secrets: in the game, the pack and the tokens. */
function twinOf(show: Show, subject: Subject, viewer: string | null) {
  const { room, site } = show;
  const state = stateOf(room, site);
  return show.fork({
    // A copy is stored even if the game has nothing to disguise.
    ...(room.play ? withState(room, room.play, site, state, { ...subject.disguise(state, viewer, show) }) : room),
    // What phones have sent is in that state now, and disguised with it.
    submissions: [],
    people: room.people.map((person) => ({ ...person, phone: person.phone && 'another digest' })),
    decks: room.decks.map(({ serial }) => ({ ...ownDeck(OTHER_PACK, false), serial })),
    // The lobby says how many are left, which is no secret.
    asked: room.play ? [] : room.asked,
  });
}

describe.each(subjects)('in random play of $game', (subject) => {
  test('no display or phone gets a text before it is shown, or any token digest', () => {
    overRandomPlay(subject, (show, { move, refusal }) => {
      const shown = show.room.play ? subject.shown(show.room.play.state, show) : [];
      const sent = [show.display, show.audience, phonesOf(show), show.cues, move?.by && refusal];
      expect(markersIn(sent).filter((text) => !shown.includes(text))).toEqual([]);
    });
  });

  test('changing the secrets changes nothing on the display or any other phone', () => {
    overRandomRooms(subject, (show) => {
      const twin = twinOf(show, subject, null);
      const phones = show.room.people.map(({ name }) => twinOf(show, subject, show.id(name)).phone(name));
      const sent = JSON.stringify([show.display, show.audience, phonesOf(show)]);
      expect(JSON.stringify([twin.display, twin.audience, phones])).toBe(sent);
    });
  });

  test('hints, labels and reasons neither hold a secret nor depend on one', () => {
    overRandomRooms(subject, (show) => {
      const words = wording(show);
      expect(markersIn(words)).toEqual([]);
      expect(JSON.stringify(wording(twinOf(show, subject, null)))).toBe(JSON.stringify(words));
    });
  });

  test('the quizmaster gets questions and answers, and nothing that depends on another secret', () => {
    const besideQuestions = ({ room, site }: Show) => {
      const { prompt, ...rest } = quizmasterView(room, site);
      return JSON.stringify([rest, prompt && { ...prompt, question: null, next: null, marking: null }]);
    };
    overRandomRooms(subject, (show) => {
      expect(markersIn(besideQuestions(show))).toEqual([]);
      expect(besideQuestions(twinOf(show, subject, null))).toBe(besideQuestions(show));
    });
  });

  test('not even the console gets a token digest', () => {
    overRandomRooms(subject, (show) => expect(JSON.stringify(show.operator)).not.toContain('digest'));
  });
});
