/** A page's catalogue goes by this hash of each phrase, so that it does not carry the English a second time. */
export function shortKey(phrase: string): string {
  let hash = 0;
  for (let at = 0; at < phrase.length; at++) hash = Math.imul(hash ^ phrase.charCodeAt(at), 16777619) + at;
  return (hash >>> 0).toString(36);
}
