import { invalidField } from '#core/errors.ts';
import { checkVat } from '#core/vat.ts';
import { sumOfShares } from '../rules/payment-schedule.ts';
import { fitsInside } from '../rules/processing.ts';
import { firstPrice, priceTypesOf } from '../rules/terms.ts';
import type { NewService } from '../schemas.ts';

/** The rules between fields, on a service as it would be saved. */
export function checkService(service: NewService): void {
  const { processing = null, employeeTerms = [] } = service;
  if (!fitsInside(processing, service.durationMinutes))
    throw invalidField('processing', 'processingInside');
  for (const [index, { durationMinutes }] of employeeTerms.entries()) {
    if (durationMinutes && !fitsInside(processing, durationMinutes))
      throw invalidField(`employeeTerms.${index}.durationMinutes`, 'processingInside');
  }
  checkVat(service);
  checkDeposit(service);
  checkSchedule(service);
}

function checkDeposit({ depositAmount, depositPercent, prices }: NewService): void {
  if (!depositAmount) return;
  if (depositPercent) throw invalidField('depositAmount', 'amountOrPercent');
  if (priceTypesOf({ prices }).some((type) => depositAmount > (prices[type] ?? 0)))
    throw invalidField('depositAmount', 'depositAbovePrice');
}

function checkSchedule({ paymentSchedule, occasions = 1, prices }: NewService): void {
  if (!paymentSchedule) return;
  const { type, shares } = paymentSchedule;
  const isFixed = type === 'fixed';
  if (shares.length !== occasions) throw invalidField('paymentSchedule', 'sharePerOccasion');
  const odd = shares.findIndex((share) => Number(share.toFixed(isFixed ? 0 : 2)) !== share);
  if (odd >= 0)
    throw invalidField(`paymentSchedule.shares.${odd}`, isFixed ? 'amount' : 'twoDecimals');
  if (sumOfShares(shares) !== (isFixed ? firstPrice({ prices }) : 100))
    throw invalidField('paymentSchedule', isFixed ? 'sharesMakePrice' : 'sharesMakeHundred');
}
