import type { Words } from '../language/words';
import type { OperatorView } from '../protocol';
import type { Game } from '../engine/game';
import { isFor, tableOf } from '../engine/action-table';
import { isConsoleControl, ROOM, type Control } from './controls';
import { keysNow, whyNot } from './resolve';
import type { Say } from '../language/translator';

export interface Found {
  control: Control;
  /** As it reads at this moment. */
  label: string;
  keys: string[];
  /** Why it cannot be used now. */
  refusal: Words | null;
  /** No key can send it: its params come from a form. */
  needsForm: boolean;
}

const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

function formsOf(games: readonly Game[]): Control[] {
  return tableOf(games)
    .rows.filter(({ pressable, action }) => !pressable && !action.standsFor && isFor(action, 'operator'))
    .map(({ control: id, label, elsewhere }) => {
      const game = games.find((one) => id.startsWith(`${one.id}.`));
      return { id, label, keys: [], group: game?.title ?? ROOM, game: game?.id, elsewhere };
    });
}

/** Every action that has all the words: suggestions first, then what else can be used, then this game's, then the rest. */
export function searchActions(
  typed: string,
  view: OperatorView,
  controls: readonly Control[],
  games: readonly Game[],
  say: Say,
) {
  const words = plain(typed).split(/\s+/);
  const forms = formsOf(games);
  const ranked = [...controls, ...forms].flatMap((control) => {
    const listed = view.actions.find((action) => action.control === control.id);
    const usual = say(control.label);
    const label = listed?.label ?? usual;
    const title = games.find(({ id }) => id === control.game)?.title ?? '';
    const text = plain([label, usual, say(control.group), say(title)].join(' '));
    if (!words.every((word) => text.includes(word))) return [];
    const refusal = whyNot(control, view);
    const needsForm = forms.includes(control);
    const found: Found = { control, label, keys: keysNow(control, view, controls), refusal, needsForm };
    const otherGame = control.game !== undefined && control.game !== view.setup.game;
    // What someone has typed the name of beats what only has it in a heading.
    const unnamed = !words.every((word) => plain(`${label} ${usual}`).includes(word));
    const traits = [refusal !== null, otherGame, unnamed, !listed?.suggested, needsForm, isConsoleControl(control.id)];
    return [{ found, rank: traits.reduce((rank, trait) => rank * 2 + Number(trait), 0) }];
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ found }) => found);
}
