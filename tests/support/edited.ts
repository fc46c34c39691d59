/** A copy of a file with one field changed, as JSON would carry it. */
export function edited(file: object, path: string | string[], value: unknown) {
  const copy = structuredClone(file);
  const keys = typeof path === 'string' ? path.split('.') : path;
  keys.slice(0, -1).reduce((inner, key) => inner[key], copy)[keys.at(-1)] = value;
  return JSON.parse(JSON.stringify(copy));
}
