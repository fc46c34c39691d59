import { msg, type Words } from '../../language/words';

// Counts that stand alone, as a label does. A sentence has a plural of its own.

export const armiesOf = (count: number): Words => msg('{count, plural, one {# army} other {# armies}}', { count });

export const territoriesOf = (count: number): Words =>
  msg('{count, plural, one {# territory} other {# territories}}', { count });
