import { CARDS, type Card } from '@/lib/games/risk/cards';
import type { Move } from '@/lib/games/risk/move';
import type { Owner, Risk } from '@/lib/games/risk/state';
import { handOf, income, ownedBy, pictured, worth } from './referee';

const STARTING_ARMIES = [0, 0, 40, 35, 30, 25, 20];

const sorted = (cards: readonly Card[]) => cards.toSorted().join();

/** Keeps its own count of every side's armies and of where each card is, from what was done. */
export class Ledger {
  private readonly armies = new Map<Owner, number>();
  private readonly hands: Card[][];
  private deck = [...CARDS];
  private discards: Card[] = [];
  private capitals: Card[] = [];
  private sets = 0;
  private bonusTaken = false;
  private cardEarned = false;

  constructor(first: Risk) {
    const { players } = first;
    this.hands = players.map(() => []);
    players.forEach((_, place) => this.add(place, STARTING_ARMIES[players.length]));
    this.add(null, players.length === 2 ? 40 : 0);
    if (first.turns > 0) this.add(first.current, income(first, first.current));
  }

  enter(before: Risk, made: Move | 'cut' | null, after: Risk) {
    if (before.round === 0 && after.round === 1) {
      this.capitals = after.players.flatMap(({ capital }) => capital ?? []);
      this.deck = CARDS.filter((card) => !this.capitals.includes(card));
    }
    if (made === 'cut') this.tradeForAbsentee(before, after);
    else if (made?.action === 'risk.trade') this.trade(before, made.params.cards);
    else if (made && after.battle?.serial === before.serial) this.fight(before, after);
    const lastTurn = after.step.name === 'over' && after.step.goal === 'rounds';
    if (after.turns === before.turns && !lastTurn) return;
    if (this.cardEarned) this.draw(before.current, after);
    this.bonusTaken = this.cardEarned = false;
    if (!lastTurn) this.add(after.current, income(after, after.current));
  }

  faultIn({ land, players, discards, step }: Risk): string | false {
    const lands = Object.values(land);
    if (players.some(({ hand }, place) => sorted(hand) !== sorted(this.hands[place]))) return 'A hand is wrong.';
    if (sorted(discards) !== sorted(this.discards)) return 'The discards are wrong.';
    if (sorted([...this.deck, ...this.capitals, ...discards, ...this.hands.flat()]) !== sorted(CARDS))
      return 'There are not 44 cards.';
    if (step.name !== 'claim' && lands.some(({ armies }) => armies < 1)) return 'A territory is empty.';
    for (const [side, due] of this.armies) {
      // The neutrals come on to the map when the claiming is over.
      if (side === null && step.name === 'claim') continue;
      const placed = lands.reduce((sum, { owner, armies }) => sum + (owner === side ? armies : 0), 0);
      const held = placed + (side === null ? 0 : players[side].reserve);
      if (held !== due) return `Side ${side} has ${held} armies, not ${due}.`;
    }
    return false;
  }

  private add(side: Owner, armies: number) {
    this.armies.set(side, (this.armies.get(side) ?? 0) + armies);
  }

  private trade(state: Risk, cards: Card[]) {
    const bonus = !this.bonusTaken && pictured(state, cards).length > 0;
    this.add(state.current, worth(state, cards, this.sets++) + (bonus ? 2 : 0));
    this.bonusTaken ||= bonus;
    this.hands[state.current] = this.hands[state.current].filter((card) => !cards.includes(card));
    this.discards.push(...cards);
  }

  /** The game chooses the sets, so they are read off the hand. */
  private tradeForAbsentee(before: Risk, after: Risk) {
    const gone = handOf(before).filter((card) => !after.players[before.current].hand.includes(card));
    const turnedIn = after.discards.length > 0 ? after.discards.slice(before.discards.length) : gone;
    for (let n = 0; n < turnedIn.length; n += 3) this.trade(before, turnedIn.slice(n, n + 3));
  }

  private fight(before: Risk, after: Risk) {
    const { to, lost, rolls, attack, defence } = after.battle as NonNullable<Risk['battle']>;
    const defender = before.land[to].owner;
    const won = defence.filter((face, pair) => attack[pair] > face).length;
    // Only the last roll of a blitz is shown, so its losses are taken as the room is told them.
    const [ours, theirs] = rolls > 1 ? lost : [Math.min(attack.length, defence.length) - won, won];
    this.add(before.current, -ours);
    this.add(defender, -theirs);
    if (theirs < before.land[to].armies) return;
    this.cardEarned = true;
    if (defender !== null && ownedBy(before, defender).length === 1)
      this.hands[before.current].push(...this.hands[defender].splice(0));
  }

  private draw(place: number, after: Risk) {
    if (this.deck.length === 0) [this.deck, this.discards] = [this.discards, []];
    const card = this.deck.find((one) => after.players[place].hand.includes(one));
    if (!card) throw new Error('A capture earned no card from the deck.');
    this.deck = this.deck.filter((one) => one !== card);
    this.hands[place].push(card);
  }
}
