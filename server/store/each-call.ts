import type { Store } from './store';

/** The same store, with every call passing through `around`. */
export function eachCall<Methods extends Partial<Store>>(
  store: Methods,
  around: (call: () => Promise<unknown>) => Promise<unknown>,
): Methods {
  const methods = Object.entries(store) as [string, (...given: unknown[]) => Promise<unknown>][];
  const wrapped = methods.map(([name, method]) => [name, (...given: unknown[]) => around(() => method(...given))]);
  return Object.fromEntries(wrapped) as Methods;
}
