import { codeKey } from '#commerce/vouchers/rules/codes.ts';
import { cardBalance } from '#commerce/vouchers/server/read-vouchers.ts';
import { formatMoney } from '#core/money.ts';
import { choices } from '../../rules/choices.ts';
import { faceValueWords } from '../../rules/header-words.ts';
import { readMoment } from '../../rules/read-dates.ts';
import { readCode } from '../../rules/table.ts';
import { vocabulary } from '../../rules/vocabulary.ts';
import type { Cells } from './cells.ts';
import { chooseCustomer } from './choose-customer.ts';
import { loadCustomers } from './directory.ts';
import { eachRow, readRows } from './each-row.ts';
import { readAll } from './in-turns.ts';
import { Memory } from './memory.ts';
import type { Plan } from './plan.ts';
import { type Person, readPerson } from './read-person.ts';

type Said = {
  code?: string;
  name: string;
  description?: string;
  currency: string;
  amountStart: number;
  validityEnd?: string;
};
type Draft = { id?: string; owner: Person; said: Said; hasEnded: boolean };

const faceValue = vocabulary({ face: faceValueWords });

/** A card is money: one that is here already is never changed. */
export async function planGiftCards(plan: Plan): Promise<void> {
  const drafts = await readRows(plan, (cells) => readCard(plan, cells));
  const vouchers = await readAll(plan, ({ db }, afterId, limit) =>
    db
      .selectFrom('vouchers')
      .select(['id', 'kind', 'codeKey', cardBalance.as('balance')])
      .where('archivedAt', 'is', null)
      .where('id', '>', afterId)
      .orderBy('id')
      .limit(limit)
      .execute(),
  );
  const byId = new Map(vouchers.map((voucher) => [voucher.id, voucher]));
  const byCode = new Map(vouchers.map((voucher) => [voucher.codeKey, voucher]));
  const directory = await loadCustomers(plan);
  const memory = await new Memory(plan, 'giftCard', (id) => byId.get(id)).load();
  const alike = new Map<string, number>();

  await eachRow(plan, drafts, ({ row, id, owner, said, hasEnded }) => {
    const { code, amountStart, currency } = said;
    const worth = formatMoney(amountStart, currency, plan.setting.language);
    // Without codes, two cards can be alike in everything.
    const likeness = JSON.stringify([said, owner.name]);
    alike.set(likeness, (alike.get(likeness) ?? 0) + 1);
    memory.place({
      row,
      id,
      key: code ? [codeKey(code)] : [likeness, alike.get(likeness)],
      said,
      label: code ?? said.name,
      detail: () => [worth, owner.name].filter(Boolean).join(' · '),
      match: () => (code ? byCode.get(codeKey(code)) : undefined),
      create: () => {
        if (hasEnded) throw plan.refusal('endedCard');
        if (amountStart === 0) throw plan.refusal('spent');
        if (currency === 'huf' && amountStart % 100 !== 0) throw plan.refusal('wholeForints');
        if (!code) plan.remark(row, 'newCode');
        const customer = owner.name
          ? chooseCustomer(plan, directory, row, owner, worth)
          : undefined;
        return {
          type: 'giftCard',
          fields: { ...said, customerId: customer?.id, ownerName: customer ? null : owner.name },
        };
      },
      update: ({ kind, balance }) => {
        if (kind !== 'giftCard' || balance !== amountStart) throw plan.refusal('cardExists');
        return undefined;
      },
    });
  });
}

function readCard(plan: Plan, cells: Cells): Draft {
  const { currencies, defaultCurrency } = plan.setting.company;
  const currency =
    cells.read('currency', 'currency', ({ text }) =>
      currencies.find((code) => code === text.toLowerCase()),
    ) ?? defaultCurrency;
  const owner = readPerson(plan, cells, 'customer');
  const status = cells.state('status', choices.cardStatus, ['usable', 'ended'], (choice) =>
    plan.t(`values.cardStatus.${choice}`),
  );
  return {
    id: cells.text('id'),
    hasEnded: status === 'ended' || cells.flag('active') === false,
    owner: choices.other(owner.name) === 'walkIn' ? { ...owner, name: '' } : owner,
    said: {
      code: cells.read('code', 'barcode', ({ text }) =>
        codeKey(text) === '' ? null : readCode(text),
      ),
      name: cells.line('name') ?? plan.t('giftCardName'),
      description: cells.text('description'),
      currency,
      amountStart: readBalance(plan, cells, currency),
      validityEnd: cells.moment('validUntil')?.value,
    },
  };
}

/** A list may give what a card was worth and what has been used: an amount, a yes, or the day. */
function readBalance(plan: Plan, cells: Cells, currency: string): number {
  const amount = cells.needed('balance', cells.money('balance', currency));
  const [balance] = cells.entries('balance');
  const [spent] = cells.entries('spent');
  if (!spent || !faceValue(balance?.header.replace(/[([].*/, '') ?? '')) return amount;
  const isFigure = /^\d+([.,]\d+)?$/.test(spent.text);
  const flag = isFigure ? undefined : choices.flag(spent.text);
  if (flag === 'no') return amount;
  if (flag === 'yes' || (!isFigure && readMoment(spent.cell, plan.setting.now.getUTCFullYear())))
    return 0;
  return Math.max(0, amount - (cells.money('spent', currency) ?? 0));
}
