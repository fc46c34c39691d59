import { useMirror } from '../_client/use-link';

/** What someone says of themselves, if they have and it may be shown. */
export const useLine = (id: string): string | undefined =>
  useMirror(({ display }) => display?.players.find((one) => one.id === id)?.line);
