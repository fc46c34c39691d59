import { msg } from '../../../language/words';
import type { PersonId } from '../../../engine/action';
import type { Cast } from '../../../engine/game';
import { sideOf, type Side } from '../../../engine/sides';
import { memo } from '../../../memo';
import { hasTeams, teamName } from '../../../room/teams/lineup';
import { answerOfSide } from '../answers';
import { inHand, unrevealedOf } from '../asked';
import { outcomesOf, standingsOf } from '../scoring';
import type { Asked, Quiz } from '../state';

// Each of 1,000 phones asks for its view while the rest are answering, so none goes through the others' answers.

const indexes = memo<ReadonlyMap<PersonId, number>>();

const placesOf = ({ players }: Quiz) => indexes(players, [], () => new Map(players.map((id, place) => [id, place])));

function ownAnswers(state: Quiz, place: number, side: Side, cast: Cast) {
  const asked = inHand(state);
  const entry = (one: Asked) => {
    const counted = answerOfSide(state, one, side);
    if (!counted) return [];
    const by =
      counted.by === null
        ? cast.say(msg('saved by|the host'))
        : counted.by === place
          ? null
          : cast.name(state.players[counted.by] ?? '');
    return [[one.id ?? '', { answer: counted.given.answer, by }] as const];
  };
  return Object.fromEntries([...(asked ? [asked] : []), ...unrevealedOf(state)].flatMap(entry));
}

export function seatView(state: Quiz, id: PersonId, cast: Cast) {
  const place = placesOf(state).get(id) ?? -1;
  const side = sideOf(state, place);
  const { phase } = state;
  const asked = phase === 'revealed' ? inHand(state) : undefined;
  const outcome = asked && outcomesOf(state, asked, cast).get(side ?? -1);
  const standings = phase === 'revealed' || phase === 'standings' || phase === 'over' ? standingsOf(state, cast) : null;
  const own = standings?.get(side ?? -1);
  return {
    /** Null until they have a team. */
    side,
    team: hasTeams(state) && side !== null ? cast.say(teamName(state, side)) : null,
    /** Their side's saved answers, by the id of the question. `by` is null for their own. */
    answers: side === null ? {} : ownAnswers(state, place, side, cast),
    /** Once the question in hand is revealed, if they answered it. */
    outcome: outcome ? { mark: outcome.mark, points: outcome.points } : null,
    score: own?.score ?? null,
    /** Only while the room sees the standings. */
    place: own && standings && phase !== 'revealed' ? { place: own.place, of: standings.size } : null,
  };
}

export type QuizSeatView = ReturnType<typeof seatView>;
