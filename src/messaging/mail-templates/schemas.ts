import { z } from 'zod';
import { lineSchema, nameSchema, orBlank, patchSchema } from '#core/schemas.ts';
import { brokenKeywords, unknownKeywords } from '#messaging/templates/rules/keywords.ts';

/** A letter is about no booking, so it has the keywords of a welcome. */
export const letterPurpose = 'registration';

function refuseWrongKeywords(text: string, context: z.RefinementCtx): void {
  const unknown = unknownKeywords(text, letterPurpose).map((name) => `{{${name}}}`);
  const [keyword] = [...unknown, ...brokenKeywords(text)];
  if (keyword) context.addIssue({ code: 'custom', message: 'mailKeyword', params: { keyword } });
}

export const letterSchema = z.object({
  subject: nameSchema.superRefine(refuseWrongKeywords),
  content: z
    .string()
    .trim()
    .min(1)
    .max(50_000)
    .superRefine(refuseWrongKeywords)
    .describe('Rich or plain text, with keywords such as {{customerName}}.'),
});
export type Letter = z.infer<typeof letterSchema>;

export const templateFieldsSchema = letterSchema.extend({
  name: nameSchema,
  category: orBlank(lineSchema).optional(),
});
export type TemplateFields = z.infer<typeof templateFieldsSchema>;

export const templateChangesSchema = patchSchema.extend(templateFieldsSchema.partial().shape);
export type TemplateChanges = z.infer<typeof templateChangesSchema>;

export const mailTemplateSchema = z.object({
  id: z.string(),
  name: z.string(),
  category: z.string().nullable(),
  subject: z.string(),
  content: z.string(),
});
export type MailTemplate = z.infer<typeof mailTemplateSchema>;
