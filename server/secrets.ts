import { createHmac, hash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import type { Random } from '@/lib/random';

export const newSecret = (): string => randomBytes(18).toString('base64url');

export const deriveSecret = (key: string, purpose: string): string =>
  createHmac('sha256', key).update(purpose).digest('base64url');

export const digest = (secret: string): string => hash('sha256', secret, 'base64url');

export const sameSecret = (given: string | undefined, known: string): boolean =>
  given !== undefined && timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(known)));

const RANGE = 2 ** 47;

export const secureRandom: Random = () => randomInt(RANGE) / RANGE;
