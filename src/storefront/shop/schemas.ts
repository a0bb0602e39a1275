import { z } from 'zod';
import { unitSchema } from '#catalogue/products/schemas.ts';
import { cartSchema, orderSchema } from '#commerce/orders/schemas.ts';
import { ownPaymentSchema } from '#commerce/payments/schemas.ts';
import { idSchema, languageSchema, notesSchema, orBlank } from '#core/schemas.ts';
import { bookerDetailsSchema, bySlugSchema } from '#storefront/booking/schemas.ts';

export const shelfQuerySchema = bySlugSchema.extend({ locationId: idSchema });

export const shelfSchema = z.object({
  currency: z.string(),
  sellsGiftCards: z.boolean(),
  payments: z.array(orderSchema.shape.payment),
  products: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      description: z.string().nullable(),
      unit: unitSchema,
      price: z.int(),
      most: z.int().describe('How many can be ordered. 0: sold out.'),
    }),
  ),
});
export type Shelf = z.infer<typeof shelfSchema>;

export const publicCartSchema = cartSchema.extend({
  ...bySlugSchema.shape,
  language: languageSchema.optional(),
});
export type PublicCart = z.infer<typeof publicCartSchema>;

export const newOrderSchema = publicCartSchema.extend({
  payment: orderSchema.shape.payment,
  customer: bookerDetailsSchema.shape.customer,
  notes: orBlank(notesSchema).optional(),
});
export type NewOrder = z.infer<typeof newOrderSchema>;

/** An order as its buyer sees it. It holds nothing from the customer's record. */
export const ownOrderSchema = orderSchema
  .pick({
    id: true,
    number: true,
    status: true,
    isReady: true,
    items: true,
    couponCode: true,
    currency: true,
    subtotal: true,
    amount: true,
    giftCardAmount: true,
  })
  .extend({
    url: z.string(),
    isPaid: z.boolean(),
    cancellable: z.boolean(),
    location: z.object({ name: z.string(), address: z.string(), phone: z.string().nullable() }),
    payment: ownPaymentSchema.nullable(),
  });
export type OwnOrder = z.infer<typeof ownOrderSchema>;
