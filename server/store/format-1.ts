import type { Seating } from '@/lib/engine/game';
import { USUAL_CHOICE, type QuestionChoice } from '@/lib/questions/choice';
import type { Question } from '@/lib/questions/question';
import { gameOf, newRoom, type Person, type Play, type Preferences, type Room, type Site } from '@/lib/room/room';
import { ownDeck } from '@/lib/room/rounds/deck';
import { plainRound } from '@/lib/room/rounds/items';
import type { Lobby, PlayedRound, Round } from '@/lib/room/rounds/state';
import { reversed, teamEdits } from '@/lib/room/teams/edits';
import type { Lineup, TeamId } from '@/lib/room/teams/state';
import { activeTeams, adoptLineup, lineupOf, resize } from '@/lib/room/teams/teams';
import { readPart, type Kind } from './shapes';
import type { StoredRoom } from './store';

// Format 1 had no rounds. Options, seats and questions went by game id, a game kept its own teams, and a result was only
// each person's points. This reads such a room as one whose every game was a round played off the cuff.

type OldPlay = Pick<Play, 'serial' | 'log' | 'game' | 'version' | 'seats' | 'state'>;

interface OldStep {
  serial: number;
  label: string;
  rolled: boolean;
  play: OldPlay | null;
}

interface OldNight {
  results: { serial: number; game: string; points: Record<string, number> }[];
  edits: Record<string, number>;
}

interface OldHead {
  format: number;
  headcount: number;
  play: OldPlay | null;
  lobby: { game: string | null; seats: Record<string, Seating>; options: Record<string, Record<string, unknown>> };
  questionChoices?: Record<string, QuestionChoice>;
  inOrder?: boolean;
}

type Roll = Pick<Room, 'people' | 'teams'>;

/** The room at one undo step, or now. */
interface Point {
  play: Play | null;
  roll: Roll;
}

const itemOf = (serial: number) => `game-${serial}`;

function roundOf({ serial, game }: { serial: number; game: string }, site: Site): Round {
  return {
    ...plainRound(gameOf({ game }, site), site.translator('en').say),
    id: itemOf(serial),
    counts: 'places',
    unplanned: true,
  };
}

function lobbyOf({ lobby: { game, seats, options }, questionChoices = {} }: OldHead, site: Site): Lobby {
  const draftOf = (id: string) => ({
    options: options[id] ?? {},
    seats: seats[id] ?? null,
    questions: questionChoices[id] ?? null,
  });
  return { game, drafts: Object.fromEntries(site.games.map(({ id }) => [id, draftOf(id)])), questions: USUAL_CHOICE };
}

/** Gives the room the teams that a game had at this point. */
function withTeamsOf(roll: Roll, lineup: Lineup, site: Site): { room: Roll; sides: TeamId[] } {
  const had = activeTeams(roll).map(({ id }) => id);
  const { room, sides } = resize(roll, had, lineup.teams.length);
  return adoptLineup(room, sides, lineupOf(room, sides, lineup.players, site.translator('en').say), lineup);
}

/** From the oldest undo step to the furthest redo. `now` is the present's place among them. */
function pointsOf(plays: (OldPlay | null)[], people: Person[], night: OldNight, now: number, site: Site): Point[] {
  let roll: Roll = { people, teams: [] };
  const turns = new Map<string, number>();
  return plays.map((old, place) => {
    if (!old) return { play: null, roll };
    const game = gameOf(old, site);
    const { room, sides } = game.teams ? withTeamsOf(roll, old.state as Lineup, site) : { room: roll, sides: [] };
    roll = room;
    const { teams: _teams, teamOf: _teamOf, ...bare } = old.state as Partial<Lineup>;
    // Below zero, where no turn that is played from now on can be.
    const moment = `${old.serial} ${game.moment(old.state)}`;
    const turn = turns.get(moment) ?? -1 - turns.size;
    turns.set(moment, turn);
    const scored = night.results.find(({ serial }) => serial === old.serial);
    const final = {
      // A finished game without a result had its points cleared, unless it has yet to be redone.
      at: scored || place > now ? old.serial : 0,
      gone: people.flatMap(({ id, removed }) => (removed && scored?.points[id] === undefined ? id : [])),
      teamOf: Object.fromEntries(
        roll.people.flatMap(({ id, team }) => (team && sides.includes(team) ? [[id, team]] : [])),
      ),
      inTeams: false,
    };
    const added = {
      item: itemOf(old.serial),
      deck: game.questions ? 0 : null,
      teams: sides,
      crowd: false,
      limited: false,
    };
    const state = game.teams ? bare : old.state;
    return { play: { ...old, ...added, state, turn, final: game.finished(old.state) ? final : null }, roll };
  });
}

/** What the move between two points did besides changing the game. People's picks within a game are theirs to keep. */
function moveBetween(earlier: Point, later: Point, site: Site) {
  const edits = teamEdits(earlier.roll, later.roll);
  if (later.play && later.play.serial !== earlier.play?.serial)
    return { began: roundOf(later.play, site), teams: edits };
  return { teams: edits.filter(({ field, from }) => field !== 'team' || from !== null) };
}

function playedOf(begun: Point[], { results }: OldNight, site: Site): PlayedRound[] {
  const latest = begun.findLast(({ play }) => play)?.play?.serial;
  const undone = (serial: number) => begun.length > 1 && latest !== undefined && serial > latest;
  const games = [...results.filter(({ serial }) => !undone(serial)), ...begun.flatMap(({ play }) => play ?? [])];
  return [...new Map(games.map((game) => [game.serial, game])).values()]
    .sort((a, b) => a.serial - b.serial)
    .map((game) => {
      const won = Object.entries(results.find(({ serial }) => serial === game.serial)?.points ?? {});
      const record = { results: won.map(([id, points]) => ({ id, points, score: points, tier: -points })) };
      return { ...roundOf(game, site), ...(won.length > 0 && { record }) };
    });
}

export function readFormat1(stored: StoredRoom, site: Site, upgraded: (play: OldPlay | null) => OldPlay | null): Room {
  const all = <T>(kind: string, shape = kind as Kind) =>
    stored.parts.filter((part) => part.kind === kind).map(({ json }) => readPart<T>(shape, json));
  const old = readPart<OldHead>('head 1', stored.head);
  const { format: _format, headcount: _count, play, lobby: _lobby, questionChoices: _choices, inOrder, ...head } = old;
  const [night = { results: [], edits: {} }] = all<OldNight>('night', 'night 1');
  const [past = [], future = []] = ['past', 'future'].map((kind) => all<OldStep>(kind, 'step 1'));
  const plays = [...past, { play }, ...future.toReversed()].map((one) => upgraded(one.play));
  const points = pointsOf(plays, all<Person>('person'), night, past.length, site);
  const at = (place: number) => points[place] as Point;
  const { roll } = at(past.length);
  const toCome = at(points.length - 1).roll.teams.slice(roll.teams.length);
  return {
    ...newRoom(stored.code, all<Preferences>('preferences')[0]),
    ...head,
    revision: stored.revision,
    lobby: lobbyOf(old, site),
    play: at(past.length).play,
    people: roll.people,
    teams: [...roll.teams, ...toCome.map((team) => ({ ...team, name: null, removed: true }))],
    played: playedOf(points.slice(0, past.length + 1), night, site),
    decks: all<Question[]>('questions').map((questions) => ({ ...ownDeck(questions, inOrder ?? false), serial: 0 })),
    past: past.map((step, place) => {
      const move = moveBetween(at(place), at(place + 1), site);
      return { ...step, ...move, teams: reversed(move.teams), play: at(place).play };
    }),
    future: future.map((step, fromEnd) => {
      const place = points.length - 1 - fromEnd;
      return { ...step, ...moveBetween(at(place - 1), at(place), site), play: at(place).play };
    }),
    log: all('log'),
    night: { edits: night.edits, clearedAt: 0 },
    asked: [...all<string>('asked'), ...all<string>('rehearsed')],
  };
}
