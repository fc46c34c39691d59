import { msg, type Words } from '@/lib/language/words';
import type { BotLevel, BotPace } from '@/lib/engine/bot-levels';

export const LEVEL_NAMES: Record<BotLevel, Words> = {
  easy: msg('bot level|easy'),
  normal: msg('bot level|normal'),
  hard: msg('bot level|hard'),
};

/** What a new bot is called. */
export const BOT_NAMES: Record<BotLevel, Words> = {
  easy: msg('Easy bot'),
  normal: msg('Normal bot'),
  hard: msg('Hard bot'),
};

export const PACE_NAMES: Record<BotPace, Words> = {
  slow: msg('pace|slow'),
  steady: msg('pace|steady'),
  quick: msg('pace|quick'),
  instant: msg('pace|instant'),
};

export const botOf = (level: BotLevel): Words => msg('Bot: {level}', { level: LEVEL_NAMES[level] });
