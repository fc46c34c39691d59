import { msg } from '../../language/words';

/** For a spreadsheet's cell, and for a screen reader. */
export const MARK_WORDS = {
  right: msg('mark of an answer|right'),
  half: msg('mark of an answer|half'),
  part: msg('mark of an answer|part'),
  wrong: msg('mark of an answer|wrong'),
  check: msg('mark of an answer|check'),
};
