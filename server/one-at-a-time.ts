/** Gives a function that starts each piece of work once those before it have ended, however they end. */
export function oneAtATime() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(work: () => Promise<T> | T): Promise<T> => {
    const done = last.then(work);
    last = done.catch(() => {});
    return done;
  };
}
