export const defaultColor = '#0f6b5c';

// WCAG AA asks for 4.5. The rest is for tinted backgrounds.
const leastContrast = 5.5;
const whiteShares = [0.93, 0.85, 0.72, 0.62, 0.52, 0.35, 0.2, 0.1, 0];

/** Ten shades, light to dark. The ninth is the colour itself, darkened until white text on it can be read. */
export function shadesOf(color: string): string[] {
  let channels = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  while (contrastWithWhite(channels) < leastContrast)
    channels = channels.map((value) => Math.floor(value * 0.96));
  return [
    ...whiteShares.map((share) => channels.map((value) => value + (255 - value) * share)),
    channels.map((value) => value * 0.8),
  ].map(
    (shade) => `#${shade.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`,
  );
}

function contrastWithWhite(channels: number[]): number {
  const [red = 0, green = 0, blue = 0] = channels.map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}
