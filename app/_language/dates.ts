import { locale } from './say';

/** In the page's language. The browser's own region of it, if it has one, settles the order of day and month. */
function format(date: number, style: Intl.DateTimeFormatOptions): string {
  const [language = ''] = locale().split('-');
  const regional = navigator.languages.find((tag) => tag.split('-')[0] === language);
  return new Intl.DateTimeFormat(regional ?? locale(), style).format(date);
}

export const dayOf = (date: number): string => format(date, { day: 'numeric', month: 'short' });

export const dateOf = (date: number): string => format(date, { dateStyle: 'medium' });

export const dateAndTimeOf = (date: number): string => format(date, { dateStyle: 'medium', timeStyle: 'short' });
