import { HOME, LETTERS, SIDES } from '@/lib/games/chase/board';
import type { ChaseDisplayView, RoundView } from '@/lib/games/chase/views';
import { formatMoney } from '@/lib/money';
import { countOf, listOf } from '@/lib/words';
import type { Graphics, OverlayUi, ScoreLine, Third } from '../../_overlay/graphics';
import { percentOf } from './audience-words';
import { Ladder } from './ladder';

const HEADINGS = { cashBuilder: 'Cash Builder', offers: 'The offers', headToHead: 'Head to Head' };

function duel({ chaser, currency, audience }: ChaseDisplayView, round: RoundView<'headToHead'>): Third {
  const { contestant, outcome, steps, turn } = round;
  const stake = formatMoney(round.amount, currency);
  if (outcome === 'home') return { tone: 'good', title: `${contestant.name} is home with ${stake}` };
  if (outcome === 'caught') return { tone: 'rival', title: `${contestant.name} is caught` };
  const names = { contestant: contestant.name, chaser: chaser.name };
  const standing = `${countOf(HOME - steps.contestant, 'step')} from home, ${steps.contestant - steps.chaser} ahead`;
  const lockedSides = SIDES.filter((side) => turn.stage === 'locking' && turn.locks[side] === 'locked');
  const locked = lockedSides.map((side) => names[side]);
  return {
    tone: 'team',
    title: locked.length > 0 ? `Locked in: ${listOf(locked)}` : `${names.contestant} v ${names.chaser}, for ${stake}`,
    detail: turn.text ?? standing,
    options: turn.options?.map((text, place) => {
      const letter = LETTERS[place] ?? 'A';
      const choosers = SIDES.filter((side) => turn.revealed[side] === letter).map((side) => names[side]);
      const share = audience.split && percentOf(audience.split[letter], audience.votes);
      const note = [listOf(choosers), share].filter(Boolean).join(' · ');
      return { letter, text, right: turn.revealed.correct === letter, note };
    }),
  };
}

function thirdOf(game: ChaseDisplayView): Third {
  const { round, chaser, teamName } = game;
  const money = (amount: number) => formatMoney(amount, game.currency);
  switch (round.phase) {
    case 'cashBuilder':
      return { tone: 'team', title: round.contestant.name, detail: `${money(round.cash)} in the Cash Builder` };
    case 'offers': {
      const { offers, cash, contestant } = round;
      const shown = offers && `Higher ${money(offers.high)} · Keep ${money(cash)} · Lower ${money(offers.low)}`;
      return { tone: 'team', title: contestant.name, detail: shown ?? `Has built ${money(cash)}` };
    }
    case 'headToHead':
      return duel(game, round);
    case 'finalSetup':
    case 'finalTeam': {
      const buzzed = round.phase === 'finalTeam' && round.finalists.find(({ id }) => id === round.buzzed);
      const finalists = listOf(round.finalists.map(({ name }) => name));
      return buzzed
        ? { tone: 'gold', title: `${buzzed.name} buzzed` }
        : { tone: 'team', title: teamName, detail: finalists };
    }
    case 'finalChaser': {
      const needs = `Needs ${countOf(round.teamSteps - round.chaserSteps, 'more step')}`;
      const { attempt } = round;
      if (attempt?.text && !round.offered)
        return {
          tone: 'rival',
          title: attempt.said ? `${chaser.name}: ${attempt.said}` : chaser.name,
          detail: attempt.text,
        };
      return { tone: 'rival', title: chaser.name, detail: round.offered ? 'Missed: the team can push back' : needs };
    }
    case 'result':
      return round.winner === 'team'
        ? { tone: 'gold', title: `${teamName} wins ${money(game.pot)}` }
        : { tone: 'rival', title: `${chaser.name} wins` };
  }
}

function graphics(game: ChaseDisplayView): Graphics {
  const { round, chaser, currency } = game;
  const pot = { id: 'pot', name: 'Pot', value: formatMoney(game.pot, currency) };
  const third = thirdOf(game);
  if ('teamSteps' in round) {
    const scores = [
      { id: 'team', name: game.teamName, value: String(round.teamSteps), active: round.phase === 'finalTeam' },
      { id: 'chaser', name: chaser.name, value: String(round.chaserSteps), active: round.phase === 'finalChaser' },
    ];
    return { heading: 'Final Chase', scores: [...scores, pot], third };
  }
  const stake = formatMoney(round.phase === 'headToHead' ? round.amount : round.cash, currency);
  const scores = game.contestants.map(({ id, name, result }): ScoreLine => {
    const active = id === round.contestant.id;
    const ended = result && (result.home ? formatMoney(result.amount, currency) : 'Caught');
    return { id, name, active, value: ended ?? (active ? stake : '–') };
  });
  const board = round.phase === 'headToHead' && <Ladder steps={round.steps} stake={stake} />;
  return { heading: HEADINGS[round.phase], scores: [...scores, pot], third, board };
}

export const chaseOverlay: OverlayUi<ChaseDisplayView> = { graphics };
