import { msg, type Words } from '../../language/words';
import { Refusal } from '../../refusal';

/** In characters as people count them, so a family emoji is one. */
const MAX_NAME_LENGTH = 24;

/** One character can stack any number of marks. This bounds what is stored and drawn. */
const MAX_NAME_UNITS = 160;

// Controls, lone surrogates, and the direction overrides that would reorder the text around a name.
const UNWANTED = /[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/gu;
// The group spares the tags of a flag: they are all that tells England's from Scotland's.
const INVISIBLE = /(\u{1F3F4}[\u{E0020}-\u{E007F}]+)|[\p{Default_Ignorable_Code_Point}\u2800]/gu;

const characters = new Intl.Segmenter();

/** Names that a room could not tell apart have one key. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '$1').replace(/\s+/g, ' ').trim().toLowerCase();
}

export const tidyText = (typed: string): string =>
  typed.replace(/\s/g, ' ').replace(UNWANTED, '').replace(/ +/g, ' ').trim().normalize('NFC');

export function tidyName(typed: string): string | Refusal {
  const name = tidyText(typed);
  if (name.length > MAX_NAME_UNITS || [...characters.segment(name)].length > MAX_NAME_LENGTH) {
    return new Refusal('bad-name', msg('A name can have up to {most} characters.', { most: MAX_NAME_LENGTH }));
  }
  return nameKey(name) === '' ? new Refusal('bad-name', msg('Type a name first.')) : name;
}

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** For use in a sentence, which a right-to-left name would otherwise reorder. */
export const isolated = <Name extends Words>(name: Name): Name | string =>
  typeof name === 'string' && RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
