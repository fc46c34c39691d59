import type { ChaseView, RoundView } from '@/lib/games/chase/views';

/** The game, with its round narrowed to the phases that a component draws. */
export interface RoundProps<P extends ChaseView['round']['phase'], View = ChaseView> {
  game: View;
  round: RoundView<P>;
}
