/** Adds to a button's name. An `aria-label` on the button would replace the words that someone sees, and may say. */
export const Spoken = ({ children }: { children: string }) => (
  <span role="img" aria-label={children} className="absolute" />
);
