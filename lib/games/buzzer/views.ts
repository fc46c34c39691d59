import { spoken } from '../../questions/spoken';
import { isClip } from '../../questions/question';
import type { Cast } from '../../engine/game';
import { sideId, sideName } from '../../engine/sides';
import { mayChoose } from './actions/teams';
import type { BuzzerMusic } from './cues';
import { allOut, EARLY_SHOWN, floorOf, sceneOf } from './race';
import { leadersOf, sidesOf, standings } from './sides';
import type { Asking, Buzzer, Revealed } from './state';
import { hasTeams, teamName, teamSizes } from '../../room/teams/lineup';

// Every phone gets the public view whenever it changes, so a crowd's presses move nothing in it but the game's tallies.

const ORDER_SHOWN = 5;
const LEADERS_SHOWN = 8;

function cardOf({ phase, question, settings }: Asking | Revealed, cast: Cast) {
  if (!question) return null;
  const revealed = phase === 'revealed';
  const worded = revealed || settings.showText;
  const { options = [], category = null } = question;
  return {
    category,
    text: worded ? (options.length > 0 ? question.text : spoken(question, cast.say)) : null,
    options: worded ? options : [],
    answer: revealed ? question.answer : null,
  };
}

/** The stretch of the order around whoever is answering. */
function orderOf(state: Asking | Revealed, cast: Cast) {
  const { order } = state.race;
  const floor = floorOf(state);
  const from = Math.max(0, (floor ? order.indexOf(floor) : order.length) - 2);
  return order.slice(from, from + ORDER_SHOWN).map(({ side, by, at }, offset) => ({
    side,
    place: from + offset + 1,
    name: sideName(state, side, cast),
    /** Whoever touched the buzzer, or their side if the operator did. */
    face: (by === null ? undefined : state.players[by]) ?? sideId(state, side, cast),
    /** Whose finger it was, in a team. */
    finger: hasTeams(state) && by !== null ? cast.name(state.players[by] ?? '') : null,
    /** Milliseconds behind the first. */
    gap: Math.round(at - (order[0]?.at ?? at)),
    out: state.out.includes(side),
  }));
}

function musicOf(state: Buzzer): BuzzerMusic | null {
  if (state.phase === 'lineUp') return 'lineUp';
  const quiet = state.phase !== 'asking' || isClip(state.question?.media);
  return !quiet && sceneOf(state) === 'open' ? 'waiting' : null;
}

/** The line-up is asking people to pick their teams. */
function isPicking(state: Buzzer, cast: Cast): boolean {
  const { phase, players } = state;
  return phase === 'lineUp' && players.some((id, place) => cast.isHere(id) && mayChoose(state, place, cast));
}

const named = (ranked: ReturnType<typeof standings>, state: Buzzer, cast: Cast) =>
  ranked.map((one) => ({ ...one, name: sideName(state, one.side, cast) }));

export function publicView(state: Buzzer, cast: Cast) {
  const { questions, points, penalty, lockoutMs, joining } = state.settings;
  const asked = 'race' in state ? state : null;
  const asking = state.phase === 'asking' ? state : null;
  const won = state.phase === 'revealed' ? state.won : null;
  const ranked = standings(state, cast);
  const sizes = state.phase === 'lineUp' ? teamSizes(state, cast.isHere) : [];
  return {
    music: musicOf(state),
    media: asked?.question?.media ?? null,
    scene: sceneOf(state),
    number: state.number,
    rules: { questions, points, penalty, lockoutMs, joining },
    inTeams: hasTeams(state),
    sides: ranked.length,
    /** Only in the line-up. */
    teams: sizes.map((size, team) => ({ face: cast.team(team), name: cast.say(teamName(state, team)), size })),
    picking: isPicking(state, cast),
    card: asked && cardOf(asked, cast),
    order: asked ? orderOf(asked, cast) : [],
    /** The side that is answering, which keeps its number for the whole game. */
    voice: (asking && floorOf(asking)?.side) ?? null,
    allOut: asking !== null && allOut(asking, cast),
    early: asking?.race.early.slice(0, EARLY_SHOWN).map((side) => sideName(state, side, cast)) ?? [],
    won: won && { ...won, face: sideId(state, won.side, cast), name: sideName(state, won.side, cast) },
    leaders: named(ranked.slice(0, LEADERS_SHOWN), state, cast),
    /** How many share the lead. */
    tied: ranked.filter(({ rank }) => rank === 1).length,
    /** The same, but 0 until someone has scored. */
    winners: leadersOf(ranked).length,
  };
}

const withFaces = (ranked: ReturnType<typeof standings>, state: Buzzer, cast: Cast) =>
  named(ranked, state, cast).map((one) => ({ ...one, face: sideId(state, one.side, cast) }));

/** What no phone draws, kept out of the view that they all share. */
export const displayView = (state: Buzzer, cast: Cast) => ({
  falseStarts: state.phase === 'asking' ? state.race.early.length : 0,
  leaders: withFaces(standings(state, cast).slice(0, LEADERS_SHOWN), state, cast),
});

export function operatorView(state: Buzzer, cast: Cast) {
  const asking = state.phase === 'asking' ? state : null;
  const places = new Map(asking?.race.order.map(({ side }, at) => [side, at + 1]));
  const [out, early] = [new Set(asking?.out), new Set(asking?.race.early)];
  return {
    settings: state.settings,
    question: 'question' in state ? state.question : null,
    buzzed: places.size,
    /** Every side, best first, once the round is over. */
    ranking: state.phase === 'over' ? withFaces(standings(state, cast), state, cast) : [],
    scores: sidesOf(state, cast).map((side) => ({
      side,
      name: hasTeams(state) ? cast.say(teamName(state, side)) : sideName(state, side, cast),
      score: state.scores[side] ?? 0,
      place: places.get(side) ?? null,
      out: out.has(side),
      early: early.has(side),
    })),
    members: (hasTeams(state) ? state.players : []).flatMap((id, place) =>
      cast.isHere(id) ? [{ id, name: cast.name(id), team: state.teamOf[place] ?? null }] : [],
    ),
  };
}

export type BuzzerView = ReturnType<typeof publicView>;
export type BuzzerDisplayView = Omit<BuzzerView, 'leaders'> & ReturnType<typeof displayView>;
export type BuzzerOperatorView = BuzzerView & ReturnType<typeof operatorView>;
