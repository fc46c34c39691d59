// The labels that people put before questions, options and answers.

const QUESTION = 'question|frage|pregunta|pergunta|domanda|vraag|quest[aã]o|pytanie|fråga|вопрос';
const ANSWERS =
  'answers?|solutions?|antwort(?:en)?|l[oö]sung(?:en)?|r[eé]ponses?|respuestas?|respostas?|rispost[ae]|antwoord(?:en)?|soluci[oó]n(?:es)?|gabarito|odpowied(?:ź|zi)|svar|ответы?';
const ANSWER = `(?:(?:the )?(?:correct|right|richtige|bonne) )?(?:${ANSWERS}|ans|option(?=:))(?: corr?e[ct]+a| is)?|correct|richtig|(?:answer )?key`;

export const NUMBERED = new RegExp(
  String.raw`^(?:(?:${QUESTION}|q|no\.?) ?#?(\d{1,5})(?: ?[.):–—-]+ ?| |$)|[#(]?(\d{1,5})(?:\)\.? ?|[.:](?: |$|(?=[\p{L}¿"“]))|\.\) ?|\.?- | [–—-] (?!\d)))`,
  'iu',
);
export const ASKED = new RegExp(
  String.raw`^(?:(?:${QUESTION}|q) ?[:.)=–—-] ?|[fpv]\d{0,4} ?: |#q |(?:tie[- ]?break(?:er)?|bonus)(?: question)?: )`,
  'i',
);
export const ANSWERED = new RegExp(
  String.raw`^[([]?(?:(?:${ANSWER}) ?\d{0,5} ?(?:[:=.)]+|[–—-] |$)|(?:the )?(?:correct )?answer is |[ar]\d{1,5} ?[:.)]|r ?[:.] |[→⇒^] |[=-]+> ?) ?`,
  'i',
);
export const NOTED =
  /^\(?(?:explanation|notes?|hint|source|feedback|rationale|points?|fun fact|category|topic|difficulty|level|reference|erkl[aä]rung) ?: ?/i;
export const LETTERED = /^([*+✓✔✅]*) ?[([]?([a-h])(?:\.?[)\]]\.? ?|[.:](?: |(?=\p{L}{2}|\d))| ?[–—-] )(.*)$/iu;
export const BARE_LETTER = /^()([A-H]) (.*)$/;
export const BULLET = /^(?:(?:[-*+] )?(\[[ xX]\])|[-–*+•◦▪●○☐]) /;
export const KEY = new RegExp(String.raw`^(?:(?:the|quiz|correct) )?(?:answer (?:key|sheet)|key|${ANSWERS})$`, 'i');
export const TITLED_KEY = /^(?:answers (?:to|for|[–—-]) ([^?]+)|([^?]{1,60}?):? (?:[–—-] )?answers)$/i;
export const TITLED = /^#{1,6} (.+)|^[=*-]{2,} (.+) [=*-]{2,}$/i;

/** "Answer: B" at the end of a line that starts with something else. */
export const TRAILING_ANSWER = new RegExp(
  String.raw`^(.+?)(?: [–—|/-])?[ ([]+(?:(?:${ANSWER}) ?:|(?<=[?.|/–—-] )A:) ?(.+)$`,
  'i',
);

export const isKnown = (line: string): boolean => [NUMBERED, ASKED, ANSWERED, NOTED].some((label) => label.test(line));
