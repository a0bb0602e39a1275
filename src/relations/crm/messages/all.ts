import type { Catalogue } from '#core/translation.ts';
import { messages as en } from './en.ts';
import { messages as hu } from './hu.ts';

export const crmMessages: Catalogue<typeof en> = { 'en-US': en, 'hu-HU': hu };
