import { z } from 'zod';
import { pageOf } from '#core/schemas.ts';

export const noticeValuesSchema = z.record(z.string(), z.union([z.string(), z.number()]));

const noticeSchema = z.object({
  id: z.string(),
  message: z.string().describe('The key of an interface message, such as tasks:notices.assigned.'),
  values: noticeValuesSchema,
  link: z.string().describe('The screen that it is about.'),
  toast: z.enum(['plain', 'negative', 'none']).describe('How it is shown when it arrives.'),
  action: z.string().nullable().describe('The key of the label of a button that follows the link.'),
  createdAt: z.string(),
  isRead: z.boolean(),
});
export type Notice = z.infer<typeof noticeSchema>;

export const noticePageSchema = pageOf(noticeSchema).extend({ unreadCount: z.int() });
export type NoticePage = z.infer<typeof noticePageSchema>;

/** An employee keeps this many, and older ones are dropped. */
export const keptNotices = 100;
