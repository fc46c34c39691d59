/** The kind of the entries that every server has to agree on. */
export const SETTING = 'setting';
export const HOST_KEY = 'hostKey';
export const UP_SINCE = 'upSince';
