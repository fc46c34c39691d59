import { z } from 'zod';
import { asIssue } from '../../params';
import { msg } from '../../language/words';

export const MAX_PLAYERS = 500;
export const MAX_COLUMNS = 30;
export const MAX_MARK = 1000;

const halves = z
  .number()
  .max(MAX_MARK)
  .multipleOf(0.5, asIssue(msg('Marks go in halves.')));

export const markSchema = halves.min(0);

/** Both can be changed in mid-round. */
export const settingsSchema = z.strictObject({
  /** How many marks each sheet gets: one for the whole, or one for each question or part. */
  columns: z.int().min(1).max(MAX_COLUMNS),
  /** The most that a cell can hold, if there is a limit. */
  most: halves.min(0.5).nullable(),
});

export type Settings = z.infer<typeof settingsSchema>;

export const optionsSchema = settingsSchema.partial();

export type Options = z.infer<typeof optionsSchema>;

export const withDefaults = ({ columns = 1, most = null }: Options): Settings => ({ columns, most });
