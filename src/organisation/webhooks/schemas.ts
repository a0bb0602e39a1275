import { z } from 'zod';
import { rule } from '#core/problems.ts';
import { recordTypes } from '#core/record-types.ts';
import { byIdSchema, idSchema, listQuerySchema, nameSchema, patchSchema } from '#core/schemas.ts';

export const webhookFieldsSchema = z.object({
  name: nameSchema,
  url: z.string().trim().max(2000).refine(isWebAddress, rule('webhookUrl')),
  recordTypes: z.array(z.enum(recordTypes)).max(100).describe('None means all.'),
  active: z.boolean(),
});
export type WebhookFields = z.infer<typeof webhookFieldsSchema>;

export const newWebhookSchema = webhookFieldsSchema.partial().required({ name: true, url: true });
export type NewWebhook = z.infer<typeof newWebhookSchema>;

export const webhookChangesSchema = webhookFieldsSchema.partial().extend(patchSchema.shape);
export type WebhookChanges = z.infer<typeof webhookChangesSchema>;

export const webhookSchema = webhookFieldsSchema.extend({
  id: z.string(),
  isFailing: z.boolean().describe('Its latest attempt did not get through.'),
});
export type Webhook = z.infer<typeof webhookSchema>;

export const signedWebhookSchema = webhookSchema.extend({
  secret: z.string().describe('Returned this once. It signs the deliveries.'),
});
export type SignedWebhook = z.infer<typeof signedWebhookSchema>;

const statusSchema = z.enum(['pending', 'delivered', 'failed']);
const problemSchema = z.enum([
  'status',
  'timeout',
  'unreachable',
  'certificate',
  'privateAddress',
  'switchedOff',
  'unreadable',
]);
export type DeliveryProblem = z.infer<typeof problemSchema>;

export const deliverySchema = z.object({
  id: z.string(),
  type: z.string(),
  recordId: z.string(),
  status: statusSchema,
  attempts: z.int(),
  createdAt: z.string(),
  attemptedAt: z.string().nullable(),
  dueAt: z.string().nullable().describe('When it is tried next.'),
  responseStatus: z.int().nullable(),
  problem: problemSchema.nullable(),
});
export type Delivery = z.infer<typeof deliverySchema>;

export const deliveryQuerySchema = listQuerySchema
  .pick({ page: true, rowsPerPage: true })
  .extend({ ...byIdSchema.shape, status: statusSchema.optional() });
export type DeliveryQuery = z.infer<typeof deliveryQuerySchema>;

export const deliveryIdSchema = byIdSchema.extend({ deliveryId: idSchema });

function isWebAddress(text: string): boolean {
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) return false;
  const { username, password } = new URL(text);
  return !username && !password;
}
