// Runs in the console and the display before their own scripts. Times are on the wall clock, which the two share.
/* global window, document, addEventListener, requestAnimationFrame, MutationObserver */
{
  const wall = (time = performance.now()) => performance.timeOrigin + time;

  /** A render can write an attribute's old value again, and some attributes draw nothing. */
  const shows = ({ type, target, attributeName: name, oldValue }) =>
    type !== 'attributes' || (!/^(aria-|data-revision)/.test(name) && target.getAttribute(name) !== oldValue);

  function watch(changed) {
    const observer = new MutationObserver((records) => records.some(shows) && changed());
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributeOldValue: true });
    return () => observer.disconnect();
  }

  /** A message that is posted as a frame begins arrives once that frame has been laid out and painted. */
  const painted = () =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(wall());
      requestAnimationFrame(() => port2.postMessage(null));
    });

  const bench = (window.bench = {
    /** Waits until nothing has changed for this long, and then starts looking for the next change. */
    async rest(length) {
      await new Promise((done) => {
        const rested = () => (stop(), done());
        let timer = setTimeout(rested, length);
        const stop = watch(() => (clearTimeout(timer), (timer = setTimeout(rested, length))));
      });
      bench.change = new Promise((done) => {
        const stop = watch(async () => (stop(), done({ changed: wall(), painted: await painted() })));
        setTimeout(() => (stop(), done(null)), 5000);
      });
    },

    /** The gaps between frames over this long. */
    frames: (length) =>
      new Promise((done) => {
        const starts = [];
        requestAnimationFrame(function frame(start) {
          starts.push(start);
          if (start - starts[0] < length) requestAnimationFrame(frame);
          else done(starts.slice(1).map((time, place) => time - starts[place]));
        });
      }),
  });

  addEventListener('keydown', ({ timeStamp }) => (bench.pressed = wall(timeStamp)), true);
}
