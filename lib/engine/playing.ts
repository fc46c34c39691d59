import { questionKey } from '../questions/question';
import { Refusal } from '../refusal';
import { present } from '../room/people/roster';
import { RESULT_STANDS } from '../room/remote/next';
import { gameOf, type Final, type Play, type Room, type Site } from '../room/room';
import { deckOf, drawQuestion, questionsLeft, withDeck } from '../room/rounds/deck';
import { openLog, writeLog } from '../room/rounds/history';
import { markBegun, roundInPlay } from '../room/rounds/order';
import { withoutOutcome, type Deck, type PlayedRound, type Round } from '../room/rounds/state';
import type { Lineup } from '../room/teams/state';
import { inTeams, teamOf } from '../room/teams/teams';
import type { Occasion } from './action';
import { castOf } from './cast';
import { versionOf, type GameContext } from './game';
import { withoutStaleSheets } from './sheets';
import { stateOf, withState } from './state';
import { withSubmission } from './submissions';

// The only ways that a game's rules change a room.

type Rule = (context: GameContext) => unknown;

/** Runs a rule, and notes what it drew, recorded and submitted. */
function run(room: Room, deck: Deck | undefined, site: Site, occasion: Occasion, rule: Rule) {
  const { actor, random } = occasion;
  const effects = { asked: room.asked, submissions: room.submissions, entries: [] as unknown[], again: false };
  const state = rule({
    cast: castOf(room, site),
    ...occasion,
    draw(fits) {
      const question = deck ? drawQuestion(deck, effects.asked, site, random, fits) : null;
      if (question) effects.asked = [...effects.asked, questionKey(question)];
      return question;
    },
    left: (fits) => questionsLeft(deck, effects.asked, site, fits).length,
    submit(value) {
      if (actor.role === 'player' && room.play)
        effects.submissions = withSubmission(room, actor.id, room.play.turn, value);
    },
    record: (entry) => void effects.entries.push(entry),
    startOver: () => void Object.assign(effects, { again: true, entries: [] }),
  });
  return state instanceof Refusal ? state : { state, ...effects };
}

function finalOf(room: Room, at: number): Final {
  const members = present(room).flatMap((person) => (teamOf(room, person) ? [[person.id, person.team]] : []));
  const gone = room.people.flatMap(({ id, removed }) => (removed ? id : []));
  return { at, gone, teamOf: Object.fromEntries(members) as Final['teamOf'], inTeams: inTeams(room) };
}

/** Writes the history, moves the moment on with the game's, and notes who was there as it finished. */
function advance(before: Room, room: Room, entries: unknown[], site: Site, { now }: Occasion): Room {
  const { play } = room;
  if (!play || play === before.play) return room;
  const game = gameOf(play, site);
  const finished = game.finished(play.state);
  const ended = finished && !play.final;
  const same = before.play?.serial === play.serial && game.moment(before.play.state) === game.moment(play.state);
  const moment = room.moment + (same && !ended ? 0 : 1);
  const { log, span } = writeLog({ log: room.log, span: play.log }, entries);
  const final = ended ? finalOf(room, moment) : finished ? play.final : null;
  const nextHeld = ended ? { by: 'result' as const, until: now + RESULT_STANDS } : room.nextHeld;
  return {
    ...room,
    play: { ...play, log: span, turn: same ? play.turn : moment, final },
    log,
    moment,
    nextHeld,
    future: [],
  };
}

/** Adds the round to those played. Moments are never reused, which makes one a name for the game that begins at it. */
function begin(room: Room, round: Round, from: Omit<Play, 'serial' | 'item' | 'log' | 'turn' | 'final'>) {
  const { log, span } = openLog(room);
  const begun = markBegun({ ...withoutStaleSheets(room), log }, round);
  const serial = room.moment + 1;
  const play: Play = { ...from, serial, item: begun.played.at(-1)?.id ?? '', log: span, turn: serial, final: null };
  return { room: begun, play };
}

/** Playing again is another round, off the cuff, which counts as this one did. */
function again(room: Room, play: Play) {
  const round = withoutOutcome(roundInPlay(room) as PlayedRound);
  return begin(room, { ...round, id: '', unplanned: true }, { ...play, state: null });
}

export function playOut(
  before: Room,
  site: Site,
  occasion: Occasion,
  rule: (state: unknown, context: GameContext) => unknown,
) {
  const given = stateOf(before, site);
  const ran = run(before, deckOf(before), site, occasion, (context) => rule(given, context));
  if (ran instanceof Refusal) return ran;
  const { state, entries, asked, submissions } = ran;
  if (!before.play || (state === given && asked === before.asked && submissions === before.submissions)) return before;
  const { room, play } = ran.again ? again(before, before.play) : { room: before, play: before.play };
  return advance(before, withState({ ...room, asked, submissions }, play, site, given, state), entries, site, occasion);
}

export interface Opening extends Pick<Play, 'seats' | 'teams' | 'crowd' | 'limited'> {
  round: Round;
  deck: Omit<Deck, 'serial'> | null;
  /** The teams as the first state is given them. */
  lineup: Lineup;
}

export function openPlay(before: Room, site: Site, opening: Opening, occasion: Occasion, first: Rule): Room | Refusal {
  const { round, deck: questions, lineup, ...entrants } = opening;
  const deck = questions ? { ...questions, serial: before.moment + 1 } : undefined;
  const ran = run({ ...before, play: null }, deck, site, occasion, first);
  if (ran instanceof Refusal) return ran;
  const stocked = { ...(deck ? withDeck(before, deck) : before), asked: ran.asked };
  const version = versionOf(gameOf(round, site));
  const { room, play } = begin(stocked, round, {
    ...entrants,
    game: round.game,
    version,
    deck: deck?.serial ?? null,
    state: null,
  });
  return advance(before, withState(room, play, site, lineup, ran.state), ran.entries, site, occasion);
}

export const endPlay = (room: Room): Room => ({ ...room, play: null, moment: room.moment + 1 });
