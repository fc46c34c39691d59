import { deriveSecret } from '../secrets';
import type { OpenRoom } from './rooms';

/**
 * Worked out when needed, so it is stored nowhere. Players' tokens are derived from the bare operator key and a text
 * of the phone's choosing, so this must not be.
 */
export const quizmasterKey = ({ operatorKey, live }: OpenRoom): string =>
  deriveSecret(`quizmaster ${operatorKey}`, String(live.room.quizmasterGeneration)).slice(0, 24);
