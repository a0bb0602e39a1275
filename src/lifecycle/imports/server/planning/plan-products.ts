import { units } from '#catalogue/products/rules/units.ts';
import type { Product, ProductFields } from '#catalogue/products/schemas.ts';
import { findProducts } from '#catalogue/products/server/read-products.ts';
import { takesFractions } from '#commerce/stock/rules/quantities.ts';
import { groupBy } from '#core/collections.ts';
import { formatMoney } from '#core/money.ts';
import { fold } from '#core/text.ts';
import { requireRight } from '#platform/operations/scope.ts';
import { choices } from '../../rules/choices.ts';
import { differences } from '../../rules/differences.ts';
import { readCode, type Row } from '../../rules/table.ts';
import type { Cells } from './cells.ts';
import { chooseLocation } from './choose-location.ts';
import { eachRow, readRows } from './each-row.ts';
import { Memory } from './memory.ts';
import type { Plan } from './plan.ts';

type Said = Partial<Omit<ProductFields, 'barcode'>> & { name: string; barcode?: string };
type Count = { header: string; place?: string; quantity: number };
type Draft = { id?: string; said: Said; hasOpenPrice: boolean; cost?: number; counts: Count[] };

export async function planProducts(plan: Plan): Promise<void> {
  const { company, language } = plan.setting;
  const drafts = await readRows(plan, readProduct);
  const products = await plan.setting.read((scope) => findProducts(scope));
  const byId = new Map(products.map((product) => [product.id, product]));
  const byBarcode = new Map(products.map((product) => [product.barcode, product]));
  const byName = groupBy(products, ({ name }) => fold(name));
  const memory = await new Memory(plan, 'product', (id) => byId.get(id)).load();

  await eachRow(plan, drafts, (draft) => {
    const { row, id, said, hasOpenPrice, cost, counts } = draft;
    const { name, barcode, price, unit = 'pc' } = said;
    if (barcode) memory.claim(`barcode ${barcode}`, row);
    memory.place({
      row,
      id,
      key: [fold(name), id ?? barcode],
      said: [said, cost, counts],
      label: name,
      detail: () =>
        [barcode, price !== undefined && formatMoney(price, company.defaultCurrency, language)]
          .filter(Boolean)
          .join(' · '),
      match: () =>
        (barcode ? byBarcode.get(barcode) : undefined) ??
        oneOf(
          plan,
          row,
          name,
          (byName.get(fold(name)) ?? []).filter((product) => !barcode || !product.barcode),
        ),
      create: () => {
        if (price === undefined) plan.remark(row, hasOpenPrice ? 'openPrice' : 'noPrice');
        const stock = openingStock(plan, draft);
        const fields = {
          ...said,
          unit,
          active: hasOpenPrice ? false : said.active,
          stockable: stock && true,
        };
        return { type: 'product', fields, cost, stock: stock ?? [] };
      },
      update: (existing, isOwnExport) => {
        if (counts.length > 0 && !isOwnExport) plan.remark(row, 'stockKept');
        const fields = differences<ProductFields>(existing, {
          ...said,
          name: isOwnExport ? name : undefined,
        });
        return (
          fields && { type: 'change', change: { recordType: 'product', id: existing.id, fields } }
        );
      },
    });
  });
  if (plan.questions.get('stock')?.answer === 'enable')
    plan.additions.push({ rows: [], work: { type: 'stockMode' } });
}

function readProduct(cells: Cells): Draft {
  const item = cells.needed('name', cells.line('name'));
  const variation = cells.line('variation');
  const hasOpenPrice = choices.other(cells.text('price') ?? '') === 'openPrice';
  return {
    id: cells.text('id'),
    hasOpenPrice,
    cost: cells.money('cost'),
    counts: cells.entries('quantity').map((entry) => ({
      header: entry.header,
      place: /^(?:current quantity|opening stock|nyitókészlet):? (.+)/i.exec(entry.header)?.[1],
      quantity: cells.figure(entry).value,
    })),
    said: {
      name:
        variation && choices.other(variation) !== 'plainVariation' && variation !== item
          ? `${item} – ${variation}`
          : item,
      price: hasOpenPrice ? undefined : cells.money('price'),
      vatRate: cells.percent('vatRate') ?? tickedRate(cells),
      barcode: cells.read('barcode', 'barcode', ({ text }) => readCode(text)),
      unit: cells.choice(
        'unit',
        (text) => choices.unit(text) ?? units.find((unit) => unit === text),
      ),
      description: cells.text('description'),
      active: cells.flag('active'),
    },
  };
}

/** Square has a column for each tax, with its rate in the header. */
function tickedRate(cells: Cells): number | undefined {
  const taxes = cells.entries('vatFlag');
  const rates = taxes.map((entry) => {
    const word = choices.flag(entry.text);
    const rate = /([\d.,]+) ?%/.exec(entry.header)?.[1];
    if (!word || !rate) throw cells.refusal(entry, 'flag');
    return word === 'yes' ? Number(rate.replace(',', '.')) : 0;
  });
  return taxes.length > 0
    ? Math.round(rates.reduce((sum, rate) => sum + rate, 0) * 100) / 100
    : undefined;
}

function oneOf(
  plan: Plan,
  row: Row,
  name: string,
  products: readonly Product[],
): Product | undefined {
  if (products.length < 2) return products[0];
  const { company, language } = plan.setting;
  const answer = plan.ask(`row:${row.line}`, () => ({
    text: plan.t('questions.product', { line: row.line, name }),
    options: [
      ...products.map(({ id, barcode, price }) => ({
        value: id,
        label: [name, barcode, formatMoney(price, company.defaultCurrency, language)]
          .filter(Boolean)
          .join(' · '),
      })),
      { value: 'new', label: plan.t('answers.newProduct') },
    ],
  }));
  return products.find(({ id }) => id === answer);
}

function openingStock(
  plan: Plan,
  { row, said, counts }: Draft & { row: Row },
): Array<{ locationId: string; quantity: number }> | undefined {
  const held = counts.filter(({ quantity }) => quantity > 0);
  for (const { header, quantity } of counts)
    if (quantity < 0) plan.remark(row, 'leftOut', { column: header, value: quantity });
  if (held.length === 0 || !takesStock(plan)) return counts.length > 0 ? [] : undefined;
  return held.map(({ header, place, quantity }) => {
    if (!Number.isInteger(quantity) && !takesFractions({ unit: said.unit ?? 'pc', content: null }))
      throw plan.refusal('wholeQuantity', { column: header });
    return {
      quantity,
      locationId: chooseLocation(
        plan,
        place,
        plan.setting.table.columns.get('quantity')?.length ?? 0,
      ).id,
    };
  });
}

function takesStock(plan: Plan): boolean {
  const { company, staff } = plan.setting;
  const answer =
    company.stockManagementLevel === 'disabled' &&
    plan.ask('stock', () => ({
      text: plan.t('questions.stock'),
      required: true,
      options: [
        ...(staff.rights.includes('company.edit')
          ? [{ value: 'enable', label: plan.t('answers.enableStock') }]
          : []),
        { value: 'ignore', label: plan.t('answers.ignoreStock') },
      ],
    }));
  if (answer !== 'ignore') requireRight(staff, 'stock.edit');
  return answer !== 'ignore';
}
