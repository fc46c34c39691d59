import { useState } from 'react';
import { TERRITORIES, type Territory } from '@/lib/games/risk/map';
import { destinationsOf, heldBy, targetsOf, unclaimed } from '@/lib/games/risk/position';
import { isSealed, type Route } from '@/lib/games/risk/state';
import { turnStepOf } from '@/lib/games/risk/steps';
import type { RiskView } from '@/lib/games/risk/views';

export type Draft = Partial<Route>;

const endsOf = (game: RiskView, from: Territory) =>
  (game.step.name === 'fortify' ? destinationsOf : targetsOf)(game, from);

/** What a pick can begin with in this step. */
export function startsOf(game: RiskView): Territory[] {
  const { step, land, current } = game;
  if (step.name === 'claim') return unclaimed(land);
  if (step.name === 'deploy' || step.name === 'place' || isSealed(step.name)) return heldBy(land, current);
  if (step.name !== 'attack' && step.name !== 'fortify') return [];
  return TERRITORIES.filter((from) => endsOf(game, from).length > 0).sort((a, b) => land[b].armies - land[a].armies);
}

/** Drops what the board no longer allows. After a capture, the attack goes on from where the armies are. */
function kept(game: RiskView, { from, to }: Draft): Draft {
  if (from && to && endsOf(game, from).includes(to)) return { from, to };
  return { from: startsOf(game).find((at) => at === from || at === to) };
}

/** The two ends of an attack or a fortifying move, as they are picked. */
export function useRoute(game: RiskView, onAim: (at: Route | null) => void) {
  const [stored, store] = useState<Draft & { step?: string }>({});
  const step = `${game.turns} ${turnStepOf(game.step.name)}`;
  const picking = game.step.name === 'attack' || game.step.name === 'fortify';
  const { from, to } = picking && stored.step === step ? kept(game, stored) : {};
  const starts = startsOf(game);
  const ends = from ? endsOf(game, from) : [];

  function choose(draft: Draft) {
    store({ ...draft, step });
    const at = draft.from && draft.to ? { from: draft.from, to: draft.to } : null;
    if (game.step.name === 'attack' && (at || game.aim)) onAim(at);
  }

  return {
    from,
    to,
    route: from && to ? { from, to } : null,
    starts,
    ends,
    lit: from ? ends : starts,
    /** Picking the source again lets go of it. */
    pick: (at: Territory) => {
      if (ends.includes(at)) choose({ from, to: at });
      else if (at === from || starts.includes(at)) choose(at === from ? {} : { from: at });
    },
    back: () => choose(to ? { from } : {}),
  };
}

export type Routing = ReturnType<typeof useRoute>;

/** The attack that the room should be looking at, if any. */
export const actionOf = ({ step, aim, battle }: RiskView): Route | null =>
  step.name === 'defend' ? step.order : (aim ?? battle);
