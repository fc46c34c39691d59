/** Milliseconds since 1970, on the server's clock. */
export type Instant = number & { readonly unit?: 'instant' };

/** Milliseconds. */
export type Duration = number & { readonly unit?: 'duration' };

export const seconds = (count: number): Duration => count * 1000;

export const DAY: Duration = 86_400_000;
