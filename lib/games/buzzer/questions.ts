import { isPlain } from '../../questions/question';
import { CLOSED, place } from './race';
import { matchIn, type Asking, type BuzzerContext, type Revealed, type Match } from './state';
import { deal, teamless } from '../../room/teams/lineup';

/** Once the packs run dry, the host reads their own. */
export function ask(match: Match, number: number, { draw, cast, cue }: BuzzerContext): Asking {
  const question = match.settings.source === 'packs' ? draw(isPlain) : null;
  // Whoever has a phone can still pick a team on it.
  const stranded = teamless(match, cast.isHere).filter((at) => !cast.hasPhone(match.players[at] ?? ''));
  const seated = deal(matchIn(match), stranded, cast.isHere);
  cue('question');
  return { ...seated, phase: 'asking', number, serial: match.serial + 1, question, race: CLOSED, out: [] };
}

export function reveal(state: Asking, won: Revealed['won']): Revealed {
  return { ...place(state), phase: 'revealed', won, serial: state.serial + 1 };
}
