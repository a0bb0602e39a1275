type Address = { country: string; zip: string; city: string; address: string };

const zipLast = ['AU', 'CA', 'GB', 'IE', 'NZ', 'US'];

/** On one line, in the order that its country writes it. */
export function addressOf({ country, zip, city, address }: Address): string {
  if (country === 'HU') return `${zip} ${city}, ${address}`;
  return zipLast.includes(country) ? `${address}, ${city} ${zip}` : `${address}, ${zip} ${city}`;
}
