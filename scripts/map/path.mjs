// Writes SVG paths with M, l and z alone: relative steps take half the bytes of absolute points.

function polyline(points) {
  // Rounded before they are subtracted, so that no error builds up along the path.
  const tenths = points.map((point) => point.map((value) => Math.round(value * 10)));
  const steps = tenths.slice(1).map(([x, y], i) => [x - tenths[i][0], y - tenths[i][1]]);
  const write = (numbers) =>
    numbers
      .map((n) => n / 10)
      .join(' ')
      .replaceAll(' -', '-')
      .replace(/\b0\./g, '.');
  return `M${write(tenths[0])}l${write(steps.filter(([dx, dy]) => dx || dy).flat())}`;
}

export const openPath = (lines) => lines.map(polyline).join('');

export const closedPath = (rings) => rings.map((ring) => `${polyline(ring.slice(0, -1))}z`).join('');
