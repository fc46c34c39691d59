import { msg, numberOf, type Words } from '../../language/words';

// Exact odds. `attackers` are the armies that can fight: all on the territory but those that have to stay.

const highestFirst = (dice: readonly number[]) => [...dice].sort((a, b) => b - a);

/** Of dice that are in order. The defender never has more than two. */
const pairsWon = (ours: readonly number[], theirs: readonly number[]) =>
  Number((ours[0] ?? 0) > (theirs[0] ?? 6)) + Number((ours[1] ?? 0) > (theirs[1] ?? 6));

/** Highest against highest, and the defender wins ties. Gives the attacker's losses, then the defender's. */
export function lossesOf(attack: readonly number[], defence: readonly number[]): [number, number] {
  const won = pairsWon(highestFirst(attack), highestFirst(defence));
  return [Math.min(attack.length, defence.length) - won, won];
}

/** Each throw once, highest die first, with the number of orders that its dice can fall in. */
function throwsOf(dice: number): { faces: number[]; ways: number }[] {
  if (dice === 0) return [{ faces: [], ways: 1 }];
  return throwsOf(dice - 1).flatMap(({ faces, ways }) =>
    [1, 2, 3, 4, 5, 6].slice(0, faces.at(-1)).map((face) => ({
      faces: [...faces, face],
      ways: (ways * dice) / (1 + faces.filter((other) => other === face).length),
    })),
  );
}

const rolls = new Map<number, number[]>();

/** For one roll, the chance that the attacker loses 0, 1 or 2 armies. */
export function rollOdds(attack: number, defence: number): readonly number[] {
  const known = rolls.get(attack * 3 + defence);
  if (known) return known;
  const counts = [0, 0, 0];
  const defences = throwsOf(defence);
  for (const ours of throwsOf(attack)) {
    for (const theirs of defences) {
      const lost = Math.min(attack, defence) - pairsWon(ours.faces, theirs.faces);
      counts[lost] = (counts[lost] ?? 0) + ours.ways * theirs.ways;
    }
  }
  const odds = counts.map((count) => count / 6 ** (attack + defence));
  rolls.set(attack * 3 + defence, odds);
  return odds;
}

export interface Outlook {
  /** Of taking the territory, with both sides rolling all that they may. */
  chance: number;
  /** The attackers that are left on average, counting a defeat as none. */
  left: number;
}

/** The mean of `prize(survivors)` over the battles that are won, for each number of attackers up to `attackers`. */
function expect(attackers: number, defenders: number, prize: (survivors: number) => number): Float64Array {
  let [twoFewer, oneFewer, row] = [0, 0, 0].map(() =>
    Float64Array.from({ length: attackers + 1 }, (_, a) => a && prize(a)),
  ) as [Float64Array, Float64Array, Float64Array];
  for (let d = 1; d <= defenders; d++) {
    [twoFewer, oneFewer, row] = [oneFewer, row, twoFewer];
    let [none = 0, one = 0, two = 0] = rollOdds(1, 1);
    for (let a = 1; a <= attackers; a++) {
      if (a <= 3) [none = 0, one = 0, two = 0] = rollOdds(a, Math.min(2, d));
      row[a] =
        a === 1 || d === 1
          ? none * (oneFewer[a] ?? 0) + one * (row[a - 1] ?? 0)
          : none * (twoFewer[a] ?? 0) + one * (oneFewer[a - 1] ?? 0) + two * (row[a - 2] ?? 0);
    }
  }
  return row;
}

/** The chance of taking the territory with each number of attackers, from none up to `attackers`. */
export const chancesUpTo = (attackers: number, defenders: number): Float64Array =>
  expect(attackers, defenders, () => 1);

export const chanceOfTaking = (attackers: number, defenders: number): number =>
  chancesUpTo(attackers, defenders)[attackers] ?? 0;

/** Likewise the attackers that are left on average, counting a defeat as none. */
export const survivorsUpTo = (attackers: number, defenders: number): Float64Array =>
  expect(attackers, defenders, (survivors) => survivors);

export function outlook(attackers: number, defenders: number): Outlook {
  const left = survivorsUpTo(attackers, defenders)[attackers] ?? 0;
  return { chance: chanceOfTaking(attackers, defenders), left };
}

/** Never rounds to a certainty, since there is none. */
export function percent(chance: number): Words {
  const shown = (share: number) => numberOf(share, { style: 'percent', minimumFractionDigits: 1 });
  if (chance > 0.999) return msg('odds|>{chance}', { chance: shown(0.999) });
  return chance < 0.001 ? msg('odds|<{chance}', { chance: shown(0.001) }) : shown(chance);
}
