import {
  createCipheriv,
  createDecipheriv,
  createHash,
  createHmac,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { AppError } from '#core/errors.ts';
import type { Settings } from './settings.ts';
import { StartupError } from './startup-error.ts';

export type Secrets = {
  /** Encrypts text that must be stored and read again. */
  seal: (text: string) => string;
  open: (sealed: string) => string;
  /** Null for what another secret has sealed, as after a restore without it. */
  tryOpen: (sealed: string) => string | null;
  /** Something is stored, and another secret has sealed it. */
  isForeign: (sealed: string | null | undefined) => boolean;
  /** A signature that only this installation can make. */
  sign: (purpose: string, text: string) => string;
};

const cipherName = 'aes-256-gcm';
const nonceLength = 12;
const tagLength = 16;

export function createSecrets(secret: string): Secrets {
  const keyFor = (use: string): Buffer =>
    Buffer.from(hkdfSync('sha256', secret, 'daybook', use, 32));
  const sealingKey = keyFor('seal');
  const signingKey = keyFor('sign');
  const secrets: Secrets = {
    seal(text) {
      const nonce = randomBytes(nonceLength);
      const cipher = createCipheriv(cipherName, sealingKey, nonce);
      return Buffer.concat([
        nonce,
        cipher.update(text, 'utf8'),
        cipher.final(),
        cipher.getAuthTag(),
      ]).toString('base64');
    },
    open(sealed) {
      const text = secrets.tryOpen(sealed);
      if (text === null) throw new AppError('OTHER_SECRET');
      return text;
    },
    tryOpen(sealed) {
      try {
        const bytes = Buffer.from(sealed, 'base64');
        const decipher = createDecipheriv(cipherName, sealingKey, bytes.subarray(0, nonceLength));
        decipher.setAuthTag(bytes.subarray(-tagLength));
        return Buffer.concat([
          decipher.update(bytes.subarray(nonceLength, -tagLength)),
          decipher.final(),
        ]).toString('utf8');
      } catch {
        return null;
      }
    },
    isForeign: (sealed) => typeof sealed === 'string' && secrets.tryOpen(sealed) === null,
    sign: (purpose, text) =>
      createHmac('sha256', signingKey).update(`${purpose}\n${text}`).digest('base64url'),
  };
  return secrets;
}

/** Beside an embedded database the secret is made once and kept. Call it with the folder locked. */
export function loadSecret(settings: Settings): string {
  if (settings.DAYBOOK_SECRET) return settings.DAYBOOK_SECRET;
  if (settings.DATABASE_URL) {
    throw new StartupError(
      'Set DAYBOOK_SECRET to a long random text: it is required with DATABASE_URL.',
    );
  }
  const file = path.join(settings.dataFolder, 'secret');
  if (!existsSync(file)) {
    writeFileSync(`${file}.new`, randomToken(), { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  return readFileSync(file, 'utf8').trim();
}

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** Compares in constant time. */
export function isSameSecret(first: string, second: string): boolean {
  return timingSafeEqual(Buffer.from(hashToken(first)), Buffer.from(hashToken(second)));
}
