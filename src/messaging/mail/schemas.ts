import { z } from 'zod';
import { rule } from '#core/problems.ts';
import {
  byIdSchema,
  emailSchema,
  idListSchema,
  idSchema,
  lineSchema,
  listQuerySchema,
} from '#core/schemas.ts';
import { mailboxSchema } from '#messaging/mail-accounts/schemas.ts';

export const mostAttachments = 10;
export const attachmentMegabytes = 25;
export const mailPageSize = 50;
export const mailFramePath = '/api/mail-frame';

/** In the order in which they are shown. */
export const folderRoles = ['inbox', 'drafts', 'sent', 'archive', 'junk', 'trash'] as const;
export type FolderRole = (typeof folderRoles)[number];

export const folderSchema = z.object({
  id: z.string(),
  name: z.string(),
  role: z.enum(folderRoles).nullable(),
  unreadCount: z.int(),
});
export type Folder = z.infer<typeof folderSchema>;

export const openMailboxSchema = mailboxSchema.extend({ folders: z.array(folderSchema) });
export type Mailbox = z.infer<typeof openMailboxSchema>;

export const newFolderSchema = z.object({
  accountId: idSchema,
  name: lineSchema
    .min(1)
    .max(60)
    .regex(/^[^./\\%*"]*$/, rule('mailFolderName')),
});
export type NewFolder = z.infer<typeof newFolderSchema>;

const personSchema = z.object({ name: z.string(), address: z.string() });
export type Person = z.infer<typeof personSchema>;

const peopleSchema = z.array(personSchema);
export const recipientsSchema = z.object({
  to: peopleSchema,
  cc: peopleSchema,
  bcc: peopleSchema,
  replyTo: peopleSchema,
});
export type Recipients = z.infer<typeof recipientsSchema>;

export const mailLineSchema = z.object({
  id: z.string(),
  accountId: z.string(),
  folderId: z.string(),
  status: z.enum(['received', 'blank', 'draft', 'sent']).describe('blank: a draft never saved.'),
  from: personSchema,
  to: peopleSchema,
  subject: z.string(),
  preview: z.string(),
  date: z.string(),
  seen: z.boolean(),
  flagged: z.boolean(),
  answered: z.boolean(),
  hasAttachments: z.boolean(),
});
export type MailLine = z.infer<typeof mailLineSchema>;

const attachmentSchema = z.object({ id: z.string(), name: z.string(), size: z.int() });

export const wholeMailSchema = mailLineSchema.extend({
  messageId: z.string().nullable(),
  cc: peopleSchema,
  bcc: peopleSchema,
  text: z.string(),
  hasHtml: z.boolean().describe(`It is served, sanitised, at ${mailFramePath}/{id}.`),
  hasRemoteImages: z.boolean(),
  isComplete: z.boolean().describe('False while only the beginning of a large message is here.'),
  attachments: z.array(attachmentSchema),
  customers: z.array(z.object({ id: z.string(), name: z.string() })),
  content: z.string().nullable().describe('Of a draft: the rich text that is being written.'),
  isForward: z.boolean().describe('Of a draft: another message follows its text.'),
  revision: z.int(),
});
export type WholeMail = z.infer<typeof wholeMailSchema>;

export const mailQuerySchema = listQuerySchema.omit({ sortOrder: true }).extend({
  rowsPerPage: z.int().min(1).max(200).default(mailPageSize),
  accountId: idSchema.optional(),
  folderId: idSchema.optional().describe('Without one: all folders but trash and junk.'),
  customerId: idSchema.optional(),
  address: emailSchema.optional().describe('Mail from or to this address.'),
  only: z.enum(['unread', 'flagged']).optional(),
});
export type MailQuery = z.infer<typeof mailQuerySchema>;

export const selectionSchema = z.object({ ids: idListSchema.min(1) });
export type Selection = z.infer<typeof selectionSchema>;
export const marksSchema = selectionSchema.extend({
  seen: z.boolean().optional(),
  flagged: z.boolean().optional(),
});
export type Marks = z.infer<typeof marksSchema>;
export const moveSchema = selectionSchema.extend({ folderId: idSchema });
export type Move = z.infer<typeof moveSchema>;

const typedAddressesSchema = z.array(lineSchema.min(1)).max(100);
/** A draft may be unfinished in any way. It is checked when it is sent. */
export const draftFieldsSchema = z.object({
  to: typedAddressesSchema,
  cc: typedAddressesSchema,
  bcc: typedAddressesSchema,
  subject: z
    .string()
    .overwrite((text) => text.replaceAll(/[\p{Cc}\u2028\u2029]+/gu, ' '))
    .trim()
    .max(1000),
  content: z.string().max(300_000).describe('Rich or plain text.'),
});
export type DraftFields = z.infer<typeof draftFieldsSchema>;

const answerKinds = ['reply', 'replyAll', 'forward'] as const;
export type AnswerKind = (typeof answerKinds)[number];
export const answerSchema = byIdSchema.extend({ kind: z.enum(answerKinds) });
export type Answer = z.infer<typeof answerSchema>;

export const newDraftSchema = draftFieldsSchema.partial().extend({ accountId: idSchema });
export type NewDraft = z.infer<typeof newDraftSchema>;

export const draftChangesSchema = draftFieldsSchema.partial().extend({
  id: idSchema,
  revision: z.int().optional().describe('As it was read. A later one gives STALE_RECORD.'),
});
export type DraftChanges = z.infer<typeof draftChangesSchema>;

export const draftSavingSchema = draftChangesSchema.extend({
  isInterim: z
    .boolean()
    .optional()
    .describe('Still being written: the mail server gets it with the next sync.'),
});
export type DraftSaving = z.infer<typeof draftSavingSchema>;

export const uploadSchema = byIdSchema.extend({ file: z.file() });
export const byAttachmentSchema = byIdSchema.extend({ attachmentId: idSchema });
export type ByAttachment = z.infer<typeof byAttachmentSchema>;

export const receiptSchema = z.object({
  rejected: z.array(z.string()).describe('Recipients whom the server refused. The others have it.'),
});
export type Receipt = z.infer<typeof receiptSchema>;

export const contactQuerySchema = z.object({ searchText: z.string().max(200).default('') });
export const contactSchema = personSchema;
