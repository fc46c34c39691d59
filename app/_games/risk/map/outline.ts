/** The corners of each ring of a path such as `M5 5l3 0-1 4z`, with the first again at the end. */
function ringsOf(path: string): string[][] {
  return (path.match(/M[^z]+/g) ?? []).map((ring) => {
    let [x, y] = [0, 0];
    const corners = [...ring.matchAll(/(-?\d+) ?(-?\d+)/g)].map(
      ([, right, down]) => `${(x += Number(right))} ${(y += Number(down))}`,
    );
    return [...corners, ...corners.slice(0, 1)];
  });
}

/** A line round these shapes, without the borders between them. Stored, the continents' would cost a phone 5 KB. */
export function outlineOf(paths: string[]): string {
  const rings = paths.flatMap(ringsOf);
  const edges = new Set(rings.flatMap((ring) => ring.map((corner, place) => `${ring[place - 1]},${corner}`)));
  // Rings all turn the same way, so a neighbour walks a shared edge backwards.
  const isOuter = (from: string | undefined, to: string) => from !== undefined && !edges.has(`${to},${from}`);
  return rings
    .flatMap((ring) => ring.map((corner, place) => `${isOuter(ring[place - 1], corner) ? 'L' : 'M'}${corner}`))
    .join('');
}
