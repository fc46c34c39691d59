import { lexiconOf, type Lexicon } from '@/lib/marking/lexicon';
import { speech } from './speech';

/** For reading what is typed in the page's language. */
export const pageLexicon = (): Lexicon => lexiconOf(speech.getState().translator);
