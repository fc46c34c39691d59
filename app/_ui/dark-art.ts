/** Of 255. Below the first, a colour has under 3:1 against the stage, and above the second against white. */
const [DARK, LIGHT] = [100, 150];

/** Whether more of a picture would be lost on a dark stage than on white. `pixels` are RGBA. */
export function needsLightGround(pixels: ArrayLike<number>): boolean {
  let [clear, balance] = [0, 0];
  for (let at = 0; at < pixels.length; at += 4) {
    const channel = (offset: number) => pixels[at + offset] ?? 0;
    const luma = 0.21 * channel(0) + 0.72 * channel(1) + 0.07 * channel(2);
    if (channel(3) < 128) clear++;
    balance += channel(3) * (Number(luma < DARK) - Number(luma > LIGHT));
  }
  // A picture with no more than its corners cut off brings its own ground.
  return balance > 0 && clear > pixels.length / 4 / 10;
}
