export function percentiles(times) {
  const sorted = times.toSorted((first, second) => first - second);
  const at = (share) => Number(sorted[Math.ceil(sorted.length * share) - 1].toFixed(1));
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, longest ${at(1)} ms`;
}
