export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

/** Milliseconds between a bot's moves. */
export const BOT_PACES = { slow: 2400, steady: 1300, quick: 500, instant: 0 } as const;

export type BotPace = keyof typeof BOT_PACES;
