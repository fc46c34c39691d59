/** Milliseconds since 1970, on the server's clock. */
export type Instant = number & { readonly unit?: 'instant' };

/** Milliseconds. */
export type Duration = number & { readonly unit?: 'duration' };

export const seconds = (count: number): Duration => count * 1000;

export const DAY: Duration = 86_400_000;

/** Two presses in one place this close together are one slip of the finger. Windows and macOS allow the same. */
export const DOUBLE_PRESS: Duration = 500;
