import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import PostalMime from 'postal-mime';

/** The outbox's messages to one address, oldest first. */
export async function readOutbox(dataFolder, address) {
  const folder = path.join(dataFolder, 'outbox');
  const files = existsSync(folder)
    ? readdirSync(folder)
        .toSorted()
        .map((name) => readFileSync(path.join(folder, name)))
    : [];
  const mails = await Promise.all(
    files.filter((file) => file.includes(address)).map((file) => PostalMime.parse(file)),
  );
  return mails.filter((mail) => mail.to.some((recipient) => recipient.address === address));
}

export function codeIn(mail) {
  return /\d{5}/.exec(mail.subject)[0];
}
