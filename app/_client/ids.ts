/** `crypto.randomUUID` does not exist on plain http, which is how phones reach the laptop. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
