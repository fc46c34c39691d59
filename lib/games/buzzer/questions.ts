import { CLOSED, place } from './race';
import { tableIn, type Asking, type BuzzerContext, type Revealed, type Table } from './state';
import { deal, teamless } from './teams';

/** Once the packs run dry, the host reads their own. */
export function ask(table: Table, number: number, { draw, cast, cue }: BuzzerContext): Asking {
  const question = table.settings.source === 'packs' ? (draw('quickFire') ?? draw('threeOption')) : null;
  // Whoever has a phone can still pick a team on it.
  const stranded = teamless(table, cast.isHere).filter((at) => !cast.hasPhone(table.players[at] ?? ''));
  const seated = deal(tableIn(table), stranded, cast.isHere);
  cue('question');
  return { ...seated, phase: 'asking', number, serial: table.serial + 1, question, race: CLOSED, out: [] };
}

export function reveal(state: Asking, won: Revealed['won']): Revealed {
  return { ...place(state), phase: 'revealed', won, serial: state.serial + 1 };
}
