import { type Catalogue, catalogueOf } from '#core/translation.ts';
import { messages as de } from './de.ts';
import { messages as en } from './en.ts';
import { messages as es } from './es.ts';
import { messages as fr } from './fr.ts';
import { messages as hu } from './hu.ts';
import { messages as it } from './it.ts';
import { messages as ro } from './ro.ts';
import { messages as sk } from './sk.ts';

export const setupMessages: Catalogue<typeof en> = catalogueOf({ de, en, es, fr, hu, it, ro, sk });
