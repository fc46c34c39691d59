/**
 * Keeps one result for each owner, for as long as the owner lives and every part of the basis is the same value.
 * Rooms are immutable, so that tells whether anything that the result rests on has changed.
 */
export function memo<Result>() {
  const kept = new WeakMap<object, { basis: unknown[]; result: Result }>();
  return (owner: object, basis: unknown[], work: () => Result): Result => {
    const known = kept.get(owner);
    if (known?.basis.length === basis.length && known.basis.every((part, place) => part === basis[place]))
      return known.result;
    const result = work();
    kept.set(owner, { basis, result });
    return result;
  };
}
