/** A search that looks like a phone number becomes its digits, so that any spelling finds it. */
export function searchWords(searchText: string): string {
  const isPhone = /^[\d\s()+./-]+$/.test(searchText) && /\d/.test(searchText);
  return isPhone ? searchText.replaceAll(/\D/g, '') : searchText;
}
