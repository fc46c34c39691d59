/** Style sheets honour this by themselves. Scripts have to ask. */
export const prefersStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
