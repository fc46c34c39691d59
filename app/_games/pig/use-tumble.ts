import { TUMBLE } from '@/lib/games/pig/cues';
import { useLanded } from '../../_ui/use-landed';

/** Throws that come faster than the dice can land are not held up. */
export const threw = (before: { throws: number }, now: { throws: number }): boolean => now.throws === before.throws + 1;

export const useTumble = <View extends { throws: number }>(game: View): View => useLanded(game, threw, TUMBLE);
