import { z } from 'zod';
import { rule } from './problems.ts';

export const largestUploadBytes = 10 * 1024 * 1024;

/** A multipart body. What the file really is, the server decides from its content. */
export const imageUploadSchema = z.object({
  file: z.file(rule('imageType')).max(largestUploadBytes, rule('imageSize')),
});
