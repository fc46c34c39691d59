import { describe, expect, test } from 'vitest';
import { questionKey } from '@/lib/questions/question';
import { games } from '@/lib/games';
import { holderOf } from '@/lib/room/people/roster';
import { paused, sceneOf } from '@/lib/room/room';
import { IN_FLIGHT } from '../support/links';
import { availableActions } from '@/lib/engine/available';
import { overRandomPlay, overRandomRooms } from '../support/random-play';
import { act } from '../support/show';
import { subjects } from '../support/subjects';

test('every game is played at random', () => {
  expect(subjects.map(({ game }) => game)).toEqual(games.map(({ id }) => id));
});

describe.each(subjects)('in random play of $game', (subject) => {
  test('every scene is reached and every action is accepted, so the properties miss none', () => {
    const { scenes = {}, actions = [] } = games.find(({ id }) => id === subject.game) ?? {};
    const unseen = new Set([
      ...Object.keys(scenes).map((id) => `${subject.game}.${id}`),
      ...actions.map(({ id }) => id),
    ]);
    overRandomPlay(subject, (show, { move, refusal }) => {
      unseen.delete(sceneOf(show.room, show.site));
      if (move && !refusal) unseen.delete(move.action);
    });
    expect([...unseen]).toEqual([]);
  });

  test('the first suggestion, again and again, ends the game from anywhere', () => {
    let steps = 0;
    overRandomRooms(subject, (show) => {
      if (++steps % 80 === 0)
        expect(show.fork().play(IN_FLIGHT).followSuggestions(25_000).display.game?.finished).toBe(true);
    });
  });

  test('there is a one-line hint, and a suggestion unless a clock has the move', () => {
    overRandomRooms(subject, (show) => {
      const { hint, actions } = show.operator;
      expect(hint).toMatch(/^(?!.*(undefined|NaN|null)).{10,200}$/);
      expect(actions[0]?.suggested || show.wakeTime !== null).toBe(true);
    });
  });

  test('every listed action with params is accepted', () => {
    overRandomRooms(subject, (show) => {
      const listed = show.operator.actions.filter(({ params }) => params !== undefined);
      // Until the room is woken, the view cannot know that a deadline has passed. It was true for a touch made before.
      const refused = listed.filter(({ id, params }) => show.fork().attempt({ ...act(id, params), lag: IN_FLIGHT }));
      expect(refused).toEqual([]);
    });
  });

  test('what the console is offered after a move is what a fresh look would offer', () => {
    overRandomRooms(subject, ({ room, site }) => {
      // Sections are kept by the list of people, so a copy of that has none.
      expect(availableActions(room, site)).toEqual(availableActions({ ...room, people: [...room.people] }, site));
    });
  });

  test('the state survives JSON', () => {
    overRandomRooms(subject, ({ room: { past, future, decks: _, ...present } }) => {
      const saved = { ...present, steps: [past.at(-1) ?? null, future.at(-1) ?? null] };
      expect(JSON.parse(JSON.stringify(saved))).toStrictEqual(saved);
    });
  });

  test('a refusal changes nothing, the moment never goes back, and no question is drawn twice', () => {
    overRandomPlay(subject, ({ room, cues }, { before, refusal }) => {
      if (refusal) expect([room === before, cues, refusal.message]).toEqual([true, [], expect.stringMatching(/\w/)]);
      expect(room.moment).toBeGreaterThanOrEqual(before.moment);
      // Only a question that was drawn ahead, and never seen, can go back.
      const held = games.find(({ id }) => id === before.play?.game)?.questions?.held?.(before.play.state) ?? [];
      const unseen = held.flatMap(({ question, seen }) => (seen ? [] : questionKey(question)));
      const used = before.asked.filter((key) => room.asked.includes(key) || !unseen.includes(key));
      expect(room.asked.slice(0, used.length)).toEqual(used);
      expect(new Set(room.asked).size).toBe(room.asked.length);
    });
  });

  test('“That’s me” gives anyone’s seat to a new phone, which sees what the old one would have', () => {
    let steps = 0;
    overRandomRooms(subject, (show) => {
      const people = show.room.people.filter(({ removed, bot }) => !removed && !bot);
      const person = people[steps % people.length];
      if (++steps % 7 > 0 || !person) return;
      const asked = show.fork().play(act('room.allowClaims', { on: true }));
      expect(asked.tryClaim(person.name, 'new')).toBeNull();
      const { room } = asked.play(act('room.approveClaim', { number: asked.room.claims.waiting[0].number }));
      expect(holderOf(room, 'new')).toEqual({ ...person, phone: 'new' });
      expect([room.play, room.past, room.moment]).toEqual([show.room.play, show.room.past, show.room.moment]);
      expect(asked.phone(person.name)).toEqual(show.phone(person.name));
    });
  });

  test('after a crash nothing happens until someone moves', () => {
    overRandomRooms(subject, (show) => expect(show.fork().crash(1000).wakeTime).toBeNull());
  });

  test('undo takes back any move with the clocks stopped, and redo puts it back', () => {
    overRandomPlay(subject, (show, { before, move }) => {
      if (!move || /undo|redo/.test(move.action) || show.room.past === before.past) return;
      const stopped = (room = show.room) => paused(room.play, show.now, show.site);
      const undone = show.fork().play(act('room.undo'));
      // What the room has already seen is not the operator's to take back.
      const back = stopped(before);
      const keep = back && back.turn === show.room.play?.turn && games.find(({ id }) => id === back.game).keep;
      const expected = keep ? { ...back, state: keep(back.state, show.room.play.state) } : back;
      expect([undone.room.play, undone.wakeTime]).toEqual([expected, null]);
      expect(undone.play(act('room.redo')).room.play).toEqual(stopped());
    });
  });
});
