import type { Cast } from '../../engine/game';
import { judge, type Judgement } from '../../marking/judge';
import type { Doubt } from '../../marking/likeness';
import { memo } from '../../memo';
import { kindOf } from '../../questions/question';
import { answersTo, type Counted } from './answers';
import { changeAsked, lexiconFor, shownOf, unrevealedOf } from './asked';
import type { Asked, Given, Mark, Quiz } from './state';

// Typed answers that are the same are marked as one.

export interface Group {
  /** Of its first answer. It holds none of the words, and is void once that answer has changed. */
  id: string;
  key: string;
  /** As the first of them typed it. */
  answer: string;
  /** In the order that they answered. */
  members: Counted[];
  mark: Mark | 'check';
  /** Why it needed a look, whether or not it has had one. */
  doubt: Doubt | null;
  byHost: boolean;
}

export const idOf = ({ side, nth }: Given): string => `${side}.${nth}`;

export const keyOf = (asked: Asked, answer: string, cast: Cast): string =>
  judge(asked.question, answer, lexiconFor(asked, cast)).key;

// A crowd's answers arrive one at a time, and each is judged once.
const judgements = memo<Judgement>();

const judged = (asked: Asked, holder: { answer: unknown }, cast: Cast) =>
  judgements(holder, [asked.question, asked.language], () =>
    judge(asked.question, String(holder.answer), lexiconFor(asked, cast)),
  );

function groupsFrom(asked: Asked, answers: Counted[], cast: Cast): Group[] {
  const marks = new Map(asked.marks.map((one) => [judged(asked, one, cast).key, one.mark]));
  const groups = new Map<string, Group>();
  for (const counted of answers.toSorted((a, b) => a.given.at - b.given.at)) {
    const { given } = counted;
    const judgement = judged(asked, given, cast);
    const { key } = judgement;
    const fresh = { id: idOf(given), key, answer: String(given.answer), members: [], doubt: null };
    const group: Group = groups.get(key) ?? {
      ...fresh,
      mark: marks.get(key) ?? judgement.mark,
      byHost: marks.has(key),
    };
    // One spacing of an answer can look like the right one where another does not.
    if (judgement.mark === 'check' && !group.doubt) {
      group.doubt = { why: judgement.why, proposal: judgement.proposal };
      group.mark = marks.get(key) ?? 'check';
    }
    group.members.push(counted);
    groups.set(key, group);
  }
  return [...groups.values()].sort((a, b) => Number(!a.doubt) - Number(!b.doubt));
}

const grouped = memo<Group[]>();

/** The doubtful first. Marking one does not move it. */
export function groupsOf(state: Quiz, asked: Asked, cast: Cast): Group[] {
  if (kindOf(asked.question) !== 'typed') return [];
  const answers = answersTo(state, asked, cast);
  return grouped(asked, [answers], () => groupsFrom(asked, answers, cast));
}

export interface Unmarked {
  asked: Asked;
  group: Group;
}

const arrival = ({ group }: Unmarked) => group.members[0]?.given.at ?? 0;

/** What waits for a look, question by question. */
export function checksOf(state: Quiz, cast: Cast): Unmarked[] {
  const checksIn = (asked: Asked) =>
    asked.voided
      ? []
      : groupsOf(state, asked, cast).flatMap((group) => (group.mark === 'check' ? { asked, group } : []));
  if (state.phase !== 'open') return shownOf(state).flatMap(checksIn);
  // While answers are coming, a new one must not take the place of the one that the host is looking at.
  return unrevealedOf(state)
    .flatMap(checksIn)
    .sort((a, b) => arrival(a) - arrival(b));
}

/** Null gives the groups back to the rules. */
export function withMarks(state: Quiz, asked: Asked, marks: { answer: string; mark: Mark | null }[], cast: Cast): Quiz {
  const keys = new Set(marks.map(({ answer }) => keyOf(asked, answer, cast)));
  const others = asked.marks.filter((one) => !keys.has(judged(asked, one, cast).key));
  const made = marks.flatMap(({ answer, mark }) => (mark ? { answer, mark } : []));
  return changeAsked(state, asked, { marks: [...others, ...made] });
}
