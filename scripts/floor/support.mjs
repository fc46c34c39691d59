// What the oldest phones can do: the `browserslist` of package.json, looked up in MDN's compatibility tables.
import { createRequire } from 'node:module';
import browserslist from 'browserslist';
import { ROOT } from '../project.mjs';

const require = createRequire(import.meta.url);

export const tables = require('@mdn/browser-compat-data');

const NAMES = {
  chrome: { mdn: 'chrome_android', esbuild: 'chrome' },
  firefox: { mdn: 'firefox_android', esbuild: 'firefox' },
  ios_saf: { mdn: 'safari_ios', esbuild: 'ios' },
};

export const FLOOR = browserslist(undefined, { path: ROOT })
  .map((entry) => entry.split(' '))
  .filter(([name]) => name in NAMES)
  .map(([name, version]) => ({ ...NAMES[name], version }));

const isBy = (release, version) =>
  typeof release === 'string' && release.replace('≤', '').localeCompare(version, 'en', { numeric: true }) <= 0;

/** Names the browsers of the floor that lack an entry of the tables, or is empty. `prefixes` are those that it is also written with. */
export function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return '';
  const works = (
    { version_added, version_removed, flags, prefix, alternative_name, partial_implementation },
    version,
  ) =>
    isBy(version_added, version) &&
    !isBy(version_removed, version) &&
    !flags &&
    !partial_implementation &&
    !alternative_name &&
    (!prefix || prefixes.includes(prefix));
  return FLOOR.filter(({ mdn, version }) => ![support[mdn]].flat().some((entry) => works(entry, version)))
    .map(({ mdn, version }) => `${tables.browsers[mdn].name} ${version}`)
    .join(' and ');
}
