import { z } from 'zod';
import {
  currencySchema,
  dateSchema,
  idSchema,
  listQuerySchema,
  spreadsheetFormatSchema,
} from '#core/schemas.ts';
import { dayNumber } from '#core/time/dates.ts';

const longestDays = 1830;

/** Extend it with `safeExtend`, which keeps the check. */
export const analyticsQuerySchema = z
  .object({
    from: dateSchema,
    to: dateSchema,
    locationId: idSchema.optional().describe('By default all, each by its own days.'),
    currency: currencySchema.optional().describe('By default the company’s.'),
    lapseDays: z
      .int()
      .min(1)
      .max(730)
      .default(90)
      .describe('After how long without a visit a customer has lapsed.'),
  })
  .superRefine(({ from, to }, context) => {
    if (to < from) context.addIssue({ code: 'custom', path: ['to'], message: 'endAfterStart' });
    else if (dayNumber(to) - dayNumber(from) >= longestDays)
      context.addIssue({
        code: 'custom',
        path: ['to'],
        message: 'rangeTooLong',
        params: { maximum: longestDays },
      });
  });
export type AnalyticsQuery = z.infer<typeof analyticsQuerySchema>;

export type Compared<Figures> = { current: Figures; previous: Figures };

function compared<Shape extends z.ZodRawShape>(shape: Shape): Compared<z.ZodObject<Shape>> {
  return { current: z.object(shape), previous: z.object(shape) };
}

const rate = z.number().nullable().describe('A percentage, or null with nothing to divide by.');
const takings = { revenue: z.int(), tips: z.int(), commission: z.int() };

const sellerSchema = z.object({
  id: z.string().nullable(),
  name: z.string().nullable(),
  ...takings,
  quantity: z.number(),
  previousRevenue: z.int(),
});
export type Share = z.infer<typeof sellerSchema>;
const itemsSchema = z.array(sellerSchema.omit({ tips: true, commission: true }));

export const revenueSchema = z.object({
  currency: z.string(),
  ...compared({ ...takings, sales: z.int(), averageSale: z.int().nullable() }),
  time: z
    .array(
      z.object({ from: z.string(), to: z.string(), revenue: z.int(), previousRevenue: z.int() }),
    )
    .describe('By day, week or month, as the period’s length suits.'),
  services: itemsSchema,
  products: itemsSchema,
  employees: z.array(sellerSchema.omit({ quantity: true })),
});
export type Revenue = z.infer<typeof revenueSchema>;

export const visitsSchema = z.object(
  compared({
    booked: z.int(),
    visits: z.int(),
    cancelled: z.int(),
    noShows: z.int(),
    online: z.int(),
    cancellationRate: rate,
    noShowRate: rate,
    onlineShare: rate,
  }),
);
export type Visits = z.infer<typeof visitsSchema>;

export const retentionSchema = z.object(
  compared({
    newCustomers: z.int(),
    returningCustomers: z.int(),
    lapsed: z.int(),
    customerVisits: z.int(),
    rebooked: z.int(),
    rebookingRate: rate,
  }),
);
export type Retention = z.infer<typeof retentionSchema>;

const useShape = { availableMinutes: z.int(), bookedMinutes: z.int(), rate };

export const occupancySchema = z.object({
  ...compared(useShape),
  employees: z.array(
    z.object({ id: z.string(), name: z.string(), ...useShape, previousRate: rate }),
  ),
  heatMap: z
    .array(z.object({ weekday: z.int(), hour: z.int(), ...useShape }))
    .describe('Only hours in which someone works.'),
});
export type Occupancy = z.infer<typeof occupancySchema>;

/** The figures of each part of the screen. */
export const figuresOf = {
  revenue: ['revenue', 'averageSale', 'tips', 'commission'],
  visits: ['visits', 'cancelled', 'noShows', 'online'],
  customers: ['newCustomers', 'returningCustomers', 'rebooked', 'lapsed'],
  occupancy: ['occupancy'],
} as const;
export type Section = keyof typeof figuresOf;
export type FigureOf<Name extends Section> = (typeof figuresOf)[Name][number];
const figureNames = [
  ...figuresOf.revenue,
  ...figuresOf.visits,
  ...figuresOf.customers,
  ...figuresOf.occupancy,
] as const;
export type FigureName = FigureOf<Section>;

const narrowing = {
  figure: z.enum(figureNames),
  serviceId: idSchema.optional().describe('For revenue.'),
  productId: idSchema.optional().describe('For revenue.'),
  employeeId: idSchema.optional().describe('For revenue, tips, commission and occupancy.'),
  unassigned: z.boolean().optional().describe('For revenue and tips: the lines with no employee.'),
};

export const rowsQuerySchema = analyticsQuerySchema.safeExtend({
  ...narrowing,
  ...listQuerySchema.pick({ page: true, rowsPerPage: true }).shape,
});
export type RowsQuery = z.infer<typeof rowsQuerySchema>;

export const figureRowSchema = z.object({
  id: z.string().describe('Of the transaction, appointment, customer or employee.'),
  date: z.string().describe('A date, or an instant at the location’s offset.'),
  name: z.string().nullable(),
  detail: z.string().nullable(),
  amount: z.int().nullable().describe('Money, or for occupancy the minutes booked.'),
  availableMinutes: z.int().nullable(),
});
export type FigureRow = z.infer<typeof figureRowSchema>;

export const rowsExportSchema = analyticsQuerySchema.safeExtend({
  ...narrowing,
  format: spreadsheetFormatSchema,
});
export type RowsExport = z.infer<typeof rowsExportSchema>;

export const tableNames = [
  'revenue',
  'time',
  'services',
  'products',
  'employees',
  'visits',
  'customers',
  'occupancy',
  'heatMap',
  'staffTime',
] as const;
export type TableName = (typeof tableNames)[number];

export const tableExportSchema = analyticsQuerySchema.safeExtend({
  table: z.enum(tableNames),
  format: spreadsheetFormatSchema,
});
export type TableExport = z.infer<typeof tableExportSchema>;
