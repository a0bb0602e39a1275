import { invalidField } from '#core/errors.ts';
import { checkVat } from '#core/vat.ts';
import { checkSchedule } from '../rules/payment-schedule.ts';
import { fitsInside } from '../rules/processing.ts';
import { firstPrice, priceTypesOf } from '../rules/terms.ts';
import type { NewService } from '../schemas.ts';

/** The rules between fields, on a service as it would be saved. */
export function checkService(service: NewService): void {
  const { processing = null, employeeTerms = [], paymentSchedule, occasions = 1 } = service;
  if (!fitsInside(processing, service.durationMinutes))
    throw invalidField('processing', 'processingInside');
  for (const [index, { durationMinutes }] of employeeTerms.entries()) {
    if (durationMinutes && !fitsInside(processing, durationMinutes))
      throw invalidField(`employeeTerms.${index}.durationMinutes`, 'processingInside');
  }
  checkVat(service);
  checkDeposit(service);
  checkSchedule('paymentSchedule', paymentSchedule, occasions, firstPrice(service));
}

function checkDeposit({ depositAmount, depositPercent, prices }: NewService): void {
  if (!depositAmount) return;
  if (depositPercent) throw invalidField('depositAmount', 'amountOrPercent');
  if (priceTypesOf({ prices }).some((type) => depositAmount > (prices[type] ?? 0)))
    throw invalidField('depositAmount', 'depositAbovePrice');
}
