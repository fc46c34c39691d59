declare module 'naughty-words' {
  const lists: Record<'en' | 'de' | 'es' | 'fr' | 'pt' | 'it', string[]>;
  export default lists;
}
