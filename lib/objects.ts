export const withoutUndefined = <T extends object>(object: T) =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;

/**
 * `{ ...base, ...more }`, for code that runs at every press. In Node 20, a literal that starts with a spread and then
 * adds a field gets a new hidden class each time, which is slow. Naming a field before the spread also avoids that.
 */
export const merged = <Base extends object, More extends object>(base: Base, more: More): Base & More =>
  Object.assign({}, base, more);
