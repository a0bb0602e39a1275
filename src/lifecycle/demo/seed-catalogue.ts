import type { NewProduct, Product } from '#catalogue/products/schemas.ts';
import { createProduct } from '#catalogue/products/server/save-product.ts';
import { createResource } from '#catalogue/resources/server/save-resource.ts';
import { quickSchedule } from '#catalogue/services/rules/payment-schedule.ts';
import type { ServiceChanges } from '#catalogue/services/schemas.ts';
import { createCategory } from '#catalogue/services/server/categories.ts';
import { createService, updateService } from '#catalogue/services/server/save-service.ts';
import type { StaffScope } from '#platform/operations/scope.ts';
import { descriptions } from './descriptions.ts';
import type { Trade } from './salon.ts';
import type { DemoSalon } from './seed-people.ts';

const categories: Array<[Trade, string]> = [
  ['hair', 'Hair'],
  ['colour', 'Colour'],
  ['barber', 'Barber'],
  ['nails', 'Nails'],
  ['skin', 'Skin and brows'],
];

const goesWith: Partial<Record<Trade, string>> = { colour: 'Argan oil', nails: 'Hand cream' };

const forints = (amount: number): number => amount * 100;
const millilitres = (quantity: number): NewProduct['content'] => ({ quantity, unit: 'ml' });

/** The barcodes are in the range that is kept for use inside a shop. */
const shelf: NewProduct[] = [
  {
    name: 'Argan oil',
    description: 'For dry ends: two drops on damp hair.',
    unit: 'bottle',
    content: millilitres(100),
    price: forints(7900),
    barcode: '2000000000015',
  },
  {
    name: 'Beard balm',
    description: 'Cedar and shea butter, with a light hold.',
    unit: 'pc',
    price: forints(4500),
    barcode: '2000000000022',
  },
  {
    name: 'Hand cream',
    description: 'Unscented, and quickly absorbed.',
    unit: 'tube',
    content: millilitres(75),
    price: forints(2900),
    barcode: '2000000000039',
  },
  {
    name: 'Matte clay',
    description: 'A firm hold with no shine.',
    unit: 'pc',
    price: forints(5200),
    barcode: '2000000000046',
  },
];

/** Adds products, resources and categories, and fills in the demo's services. */
export async function seedCatalogue(scope: StaffScope, salon: DemoSalon): Promise<void> {
  const needs = await seedNeeds(scope, salon);
  const extras: Record<string, Partial<ServiceChanges>> = {
    'Cut and blow-dry': {
      prices: { basic: forints(12_500), premium: forints(15_500), vip: forints(19_900) },
    },
    'Men’s cut': {
      localPrices: [
        { locationId: salon.locationIds.buda, currency: null, prices: { basic: forints(6900) } },
      ],
    },
    'Blow-dry': {
      employeeTerms: [{ employeeId: scope.actor.id, prices: { basic: forints(7500) } }],
    },
    Balayage: { depositPercent: 30 },
  };
  for (const [trade, category] of categories) {
    const { id: categoryId } = await createCategory(scope, { name: category });
    for (const { id, name, locationIds, employeeIds } of salon.services.filter(
      (service) => service.trade === trade,
    )) {
      const shared = { categoryId, ...needs[trade] };
      await updateService(scope, {
        id,
        ...shared,
        ...extras[name],
        descriptions: descriptions[name],
      });
      if (name !== 'Signature facial') continue;
      await createService(scope, {
        ...shared,
        name: 'Skin renewal course',
        durationMinutes: 45,
        prices: { basic: forints(56_000) },
        occasions: 4,
        paymentSchedule: quickSchedule('equal', 4),
        bookable: false,
        locationIds,
        employeeIds,
      });
    }
  }
}

type Needs = Partial<Record<Trade, Pick<ServiceChanges, 'resources' | 'products'>>>;

async function seedNeeds(scope: StaffScope, { locationIds, employees }: DemoSalon): Promise<Needs> {
  const sold: Product[] = [];
  for (const product of shelf) sold.push(await createProduct(scope, { ...product, webshop: true }));
  const shampoo = await createProduct(scope, {
    name: 'Mild shampoo',
    unit: 'bottle',
    content: millilitres(500),
    price: forints(5900),
  });
  const tint = await createProduct(scope, {
    name: 'Colour cream',
    unit: 'tube',
    content: millilitres(60),
  });
  const resource = async (
    name: string,
    trade: Trade,
    downtown: number,
    buda: number,
    inRepair = 0,
  ): Promise<ServiceChanges['resources']> => {
    const { id } = await createResource(scope, {
      name,
      inRepair,
      productIds: sold
        .filter((product) => product.name === goesWith[trade])
        .map((product) => product.id),
      inUse: [
        { locationId: locationIds.downtown, quantity: downtown },
        { locationId: locationIds.buda, quantity: buda },
      ],
      employeeIds: employees
        .filter(({ trades }) => trades.includes(trade))
        .map((employee) => employee.id),
    });
    return [{ resourceId: id, quantity: 1 }];
  };
  return {
    hair: { products: [{ productId: shampoo.id, quantity: 20 }] },
    colour: {
      resources: await resource('Colour station', 'colour', 4, 2, 1),
      products: [{ productId: tint.id, quantity: 45 }],
    },
    nails: { resources: await resource('Nail table', 'nails', 2, 0) },
    skin: { resources: await resource('Treatment room', 'skin', 1, 0) },
  };
}
