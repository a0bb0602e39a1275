type Parts = { address: string; zip?: string; city?: string };

/** VIES gives an address as free text. What cannot be told apart stays in `address`. */
export function splitAddress(text: string): Parts {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines.length === 1) {
    const [, zip, city, address] = /^(\d{4,5}) (\S+?),? (.+)$/.exec(lines.join('')) ?? [];
    return address ? { zip, city, address } : { address: lines.join('') };
  }
  const [, zip, city] =
    /^(?:[A-Z]{1,2}-)?(\d{4} ?[A-Z]{2}|\d[\d -]{2,6}\d) +(\D.*)$/.exec(lines.at(-1) ?? '') ?? [];
  return city
    ? { zip, city, address: lines.slice(0, -1).join(', ') }
    : { address: lines.join(', ') };
}
