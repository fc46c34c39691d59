import { keyOf, msg } from '../../language/words';
import { DOUBLE_PRESS, type Duration, type Instant } from '../../timing/time';
import type { QuizmasterView } from '../../protocol';
import { answerOf, type Question } from '../../questions/question';
import { notNow, Refusal } from '../../refusal';
import type { Actor } from '../../engine/action';
import { castOf } from '../../engine/cast';
import type { Prompt } from '../../engine/game';
import { gameOf, sayIn, type Room, type Site } from '../room';
import { stateOf } from '../../engine/state';
import { roundInPlay } from '../rounds/order';
import { HOLDING_TITLES } from '../stage/state';
import { sceneOn } from '../ceremony/scenes';
import { SCENE_NAMES } from '../ceremony/state';
import type { Say } from '../../language/translator';

export const VERDICTS = ['right', 'half', 'wrong'] as const;
type Verdict = (typeof VERDICTS)[number];

/** No question is read and answered this quickly, so a second judge's verdict within it was meant for the last one. */
export const ECHO: Duration = 1000;

export function promptOf(room: Room, site: Site): Prompt | null {
  const { play } = room;
  return (play && gameOf(play, site).questions?.prompt(stateOf(room, site), castOf(room, site))) ?? null;
}

/** One question can be put to several people in turn, all in one moment. This tells those turns apart. */
export const turnOf = ({ answering, marking, right, wrong }: Prompt): string =>
  [right?.action, wrong?.action, marking?.id ?? (answering && keyOf(answering))].join(' ').slice(0, 200);

/** The game's action that a verdict stands for now. */
export function actionFor(room: Room, site: Site, verdict: Verdict): string | Refusal {
  const id = promptOf(room, site)?.[verdict]?.action;
  const game = room.play && gameOf(room.play, site);
  const state = stateOf(room, site);
  const action = game?.actions.find((one) => one.id === id && (one.scenes?.includes(game.scene(state)) ?? true));
  if (!action) return notNow(msg('There is no answer to judge.'));
  const cast = castOf(room, site);
  return action.blocked?.(state, cast) || action.rejects?.(state, {}, { role: 'quizmaster' }, cast) || action.id;
}

/** Notes who judged last, and refuses the other judge's verdict on the same answer. */
export function noteVerdict(room: Room, site: Site, { role }: Actor, action: string, at: Instant) {
  const last = room.verdict;
  if (role !== 'operator' && role !== 'quizmaster') return last;
  const prompt = promptOf(room, site);
  const judges = VERDICTS.some((verdict) => prompt?.[verdict]?.action === action);
  if (last && last.by !== role && Math.abs(at - last.at) < ECHO && (judges || last.action === action))
    return new Refusal(
      'too-late',
      last.by === 'operator'
        ? msg('The operator has just judged that answer.')
        : msg('The quizmaster has just judged that answer.'),
    );
  if (role === 'quizmaster' && judges && last && Math.abs(at - last.at) < DOUBLE_PRESS)
    return new Refusal('too-late', msg('A double tap counts once.'));
  return judges ? { by: role, action, at } : last;
}

const toRead = (question: Question | null) =>
  question && {
    text: question.text,
    answer: answerOf(question),
    explanation: question.explanation,
    options: question.options,
    rightOptions: question.rightOptions,
    note: question.note,
    media: question.media,
  };

function pauseOf(room: Room, say: Say): QuizmasterView['paused'] {
  const [{ holding, blackout }, scene] = [room.staging, sceneOn(room)];
  if (scene && !holding && !blackout) return { title: say(SCENE_NAMES[scene.kind]), clock: null };
  if (!holding) return blackout ? { title: say(msg('Blackout')), clock: null } : null;
  return { title: say(HOLDING_TITLES[holding.screen]), clock: holding.screen === 'interval' ? holding.clock : null };
}

export function quizmasterView(room: Room, site: Site): QuizmasterView {
  const game = room.play && gameOf(room.play, site);
  const prompt = promptOf(room, site);
  const round = roundInPlay(room);
  const say = sayIn(room, site);
  const scene = game && say(game.scenes[game.scene(room.play?.state)]?.round ?? game.title);
  const button = (verdict: Verdict) => {
    const offered = prompt?.[verdict];
    const action = actionFor(room, site, verdict);
    return offered
      ? { label: say(offered.label), blocked: action instanceof Refusal ? say(action.message) : null }
      : null;
  };
  return {
    language: room.language,
    moment: room.moment,
    // A game of several parts names the one in hand.
    title: round && game && scene === say(game.title) ? round.title : scene,
    paused: pauseOf(room, say),
    prompt: prompt && {
      turn: turnOf(prompt),
      question: toRead(prompt.question),
      lettered: prompt.lettered ?? false,
      next: toRead(prompt.next ?? null),
      answering: prompt.answering && say(prompt.answering),
      standing: say(prompt.standing),
      clock: prompt.clock,
      marking: prompt.marking ?? null,
      right: button('right'),
      half: button('half'),
      wrong: button('wrong'),
    },
  };
}
