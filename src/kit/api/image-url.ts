export function imageUrl(id: string): string {
  return `/images/${id}`;
}
