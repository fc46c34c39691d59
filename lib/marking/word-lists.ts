import { msg } from '../language/words';

/** The words that people type. They are never shown, and docs/languages.md gives their format. */
export const WORD_LISTS = {
  /** One of these is dropped from the start of an answer. */
  articles: msg('typed|the, a, an'),
  /** Before these, "A" is a key or a blood group, and no article. */
  letterNames: msg('typed|major, minor, flat, sharp, positive, negative'),
  /** They can be left out of an answer, and out of its initials. */
  small: msg('typed|the, a, an, of, and, in, on, de, da, van, von, th'),
  /** They say what kind of thing it is, and not which. */
  general: msg(
    'typed|mount, mt, mountain, mountains, lake, river, ocean, sea, desert, city, island, islands, sir, saint, st, king, queen',
  ),
  /** They make another thing of it. */
  telling: msg('typed|north, south, east, west, northern, southern, new, upper, lower, not, no, or'),
  /** Common in questions, and not words of English too. They tell which language a question is in. */
  asking: msg('typed|what, which, who, whose, where, when, why, how, many, is, are, did, does, this, the, of'),
  /** Each letter, and how it is spelt without its key. */
  letters: msg('typed|æ ae, œ oe'),
  /** Whatever cannot be put together from the others. */
  numbers: msg(
    'typed|0 zero, 1 one, 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 11 eleven, 12 twelve, 13 thirteen, 14 fourteen, 15 fifteen, 16 sixteen, 17 seventeen, 18 eighteen, 19 nineteen, 20 twenty, 30 thirty, 40 forty, 50 fifty, 60 sixty, 70 seventy, 80 eighty, 90 ninety, 100 hundred, 1e3 thousand, 1e6 million, 1e9 billion, 1e12 trillion',
  ),
  ordinals: msg(
    'typed|0 zeroth, 1 first, 2 second, 3 third, 4 fourth, 5 fifth, 6 sixth, 7 seventh, 8 eighth, 9 ninth, 10 tenth, 11 eleventh, 12 twelfth, 13 thirteenth, 14 fourteenth, 15 fifteenth, 16 sixteenth, 17 seventeenth, 18 eighteenth, 19 nineteenth, 20 twentieth, 30 thirtieth, 40 fortieth, 50 fiftieth, 60 sixtieth, 70 seventieth, 80 eightieth, 90 ninetieth, 100 hundredth, 1e3 thousandth, 1e6 millionth, 1e9 billionth, 1e12 trillionth',
  ),
  /** Of an ordinal in digits. */
  endings: msg('typed|st, nd, rd'),
  /** The ways to say a number such as 21. */
  pairs: msg('typed|TENS UNITS'),
  /** Inside a number: what joins its parts, its decimal point, and its sign. */
  signs: msg('typed|+ and, . point, - minus negative'),
  /** After digits. */
  short: msg('typed|1e3 k, 1e6 mn, 1e9 bn'),
  /** After an amount of money only. 0 marks the words for pennies. */
  money: msg('typed|0 p pence c ¢ cent/s, 1e3 grand, 1e6 m mil'),
};
