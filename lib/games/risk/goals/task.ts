import { heldBy } from '../position';
import type { Land } from '../state';

/** What a goal asks of one player. The rules judge it, screens show it and bots pursue it, whichever goal set it. */
export interface Task {
  kind: 'territories';
  count: number;
}

export const isDone = (land: Land, place: number, task: Task): boolean => heldBy(land, place).length >= task.count;
