import { moneyOf } from '@/lib/money';
import { listOf, msg } from '@/lib/language/words';
import { HOME, LETTERS, SIDES } from '@/lib/games/chase/board';
import type { ChaseDisplayView, RoundView } from '@/lib/games/chase/views';
import { say, t } from '../../_language/say';
import type { Graphics, OverlayUi, ScoreLine, Third } from '../../_overlay/graphics';
import { percentOf } from './audience-words';
import { Ladder } from './ladder';

const HEADINGS = { cashBuilder: msg('Cash Builder'), offers: msg('The offers'), headToHead: msg('Head to Head') };

function duel({ chaser, currency, audience }: ChaseDisplayView, round: RoundView<'headToHead'>): Third {
  const { contestant, outcome, steps, turn } = round;
  const stake = say(moneyOf(round.amount, currency));
  if (outcome === 'home')
    return { tone: 'good', title: t('{name} is home with {amount}', { name: contestant.name, amount: stake }) };
  if (outcome === 'caught') return { tone: 'rival', title: t('{name} is caught', { name: contestant.name }) };
  const names = { contestant: contestant.name, chaser: chaser.name };
  const standing = t('{steps, plural, one {# step} other {# steps}} from home, {lead} ahead', {
    steps: HOME - steps.contestant,
    lead: steps.contestant - steps.chaser,
  });
  const lockedSides = SIDES.filter((side) => turn.stage === 'locking' && turn.locks[side] === 'locked');
  const locked = lockedSides.map((side) => names[side]);
  return {
    tone: 'team',
    title:
      locked.length > 0
        ? t('Locked in: {names}', { names: listOf(locked) })
        : t('{name} v {chaser}, for {amount}', { name: names.contestant, chaser: names.chaser, amount: stake }),
    detail: turn.text ?? standing,
    options: turn.options?.map((text, place) => {
      const letter = LETTERS[place] ?? 'A';
      const choosers = SIDES.filter((side) => turn.revealed[side] === letter).map((side) => names[side]);
      const share = audience.split && percentOf(audience.split[letter], audience.votes);
      const note = [say(listOf(choosers)), share].filter(Boolean).join(' · ');
      return { letter, text, right: turn.revealed.correct === letter, note };
    }),
  };
}

function thirdOf(game: ChaseDisplayView): Third {
  const { round, chaser, teamName } = game;
  const money = (amount: number) => say(moneyOf(amount, game.currency));
  switch (round.phase) {
    case 'cashBuilder':
      return {
        tone: 'team',
        title: round.contestant.name,
        detail: t('{amount} in the Cash Builder', { amount: money(round.cash) }),
      };
    case 'offers': {
      const { offers, cash, contestant } = round;
      const shown =
        offers &&
        t('offers|Higher {high} · Keep {middle} · Lower {low}', {
          high: money(offers.high),
          middle: money(cash),
          low: money(offers.low),
        });
      return {
        tone: 'team',
        title: contestant.name,
        detail: shown ?? t('Has built {amount}', { amount: money(cash) }),
      };
    }
    case 'headToHead':
      return duel(game, round);
    case 'finalSetup':
    case 'finalTeam': {
      const buzzed = round.phase === 'finalTeam' && round.finalists.find(({ id }) => id === round.buzzed);
      const finalists = say(listOf(round.finalists.map(({ name }) => name)));
      return buzzed
        ? { tone: 'gold', title: t('{name} buzzed', { name: buzzed.name }) }
        : { tone: 'team', title: teamName, detail: finalists };
    }
    case 'finalChaser': {
      const needs = t('Needs {count, plural, one {# more step} other {# more steps}}', {
        count: round.teamSteps - round.chaserSteps,
      });
      const { attempt } = round;
      if (attempt?.text && !round.offered)
        return {
          tone: 'rival',
          title: attempt.said ? `${chaser.name}: ${attempt.said}` : chaser.name,
          detail: attempt.text,
        };
      return { tone: 'rival', title: chaser.name, detail: round.offered ? t('Missed: the team can push back') : needs };
    }
    case 'result':
      return round.winner === 'team'
        ? { tone: 'gold', title: t('{team} wins {amount}', { team: teamName, amount: money(game.pot) }) }
        : { tone: 'rival', title: t('{player} wins', { player: chaser.name }) };
  }
}

function graphics(game: ChaseDisplayView): Graphics {
  const { round, chaser, currency } = game;
  const pot = { id: 'pot', name: t('chase|Pot'), value: say(moneyOf(game.pot, currency)) };
  const third = thirdOf(game);
  if ('teamSteps' in round) {
    const scores = [
      { id: 'team', name: game.teamName, value: String(round.teamSteps), active: round.phase === 'finalTeam' },
      { id: 'chaser', name: chaser.name, value: String(round.chaserSteps), active: round.phase === 'finalChaser' },
    ];
    return { heading: t('Final Chase'), scores: [...scores, pot], third };
  }
  const stake = say(moneyOf(round.phase === 'headToHead' ? round.amount : round.cash, currency));
  const scores = game.contestants.map(({ id, name, result }): ScoreLine => {
    const active = id === round.contestant.id;
    const ended = result && (result.home ? say(moneyOf(result.amount, currency)) : t('chase|Caught'));
    return { id, name, active, value: ended ?? (active ? stake : '–') };
  });
  const board = round.phase === 'headToHead' && <Ladder steps={round.steps} stake={stake} />;
  return { heading: say(HEADINGS[round.phase]), scores: [...scores, pot], third, board };
}

export const chaseOverlay: OverlayUi<ChaseDisplayView> = { graphics };
