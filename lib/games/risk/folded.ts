/** Lower case and without accents, so that a name is found however it is typed. */
export const folded = (text: string): string =>
  text.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '').replaceAll('ß', 'ss');
