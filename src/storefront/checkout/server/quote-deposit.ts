import { instalmentsOf } from '#catalogue/services/rules/payment-schedule.ts';
import { findServices } from '#catalogue/services/server/read-services.ts';
import { isChargeable } from '#commerce/payments/rules/amounts.ts';
import { readPaymentSettings, takesDeposits } from '#commerce/payments/server/settings.ts';
import { onlineDeposit, serviceDeposit } from '#commerce/sales/rules/deposit.ts';
import { unknownReference } from '#core/errors.ts';
import { readLocation } from '#organisation/locations/server/read-locations.ts';
import type { Scope } from '#platform/operations/scope.ts';
import type { DepositQuery, DepositQuote } from '../schemas.ts';

/** What a booking at these prices will be asked for. It is only shown: the booking works out its own. */
export async function quoteDeposit(
  scope: Scope,
  { locationId, items }: Omit<DepositQuery, 'slug'>,
): Promise<DepositQuote> {
  const settings = await readPaymentSettings(scope);
  const { currency, holdMinutes } = settings;
  const location = await readLocation(scope, { id: locationId });
  const services = await findServices(
    scope,
    items.map(({ serviceId }) => serviceId),
  );
  const parts = items.map(({ serviceId, price: whole }, index) => {
    const service = services.find(({ id }) => id === serviceId);
    if (!service) throw unknownReference(`items.${index}.serviceId`);
    const shares = service.occasions > 1 ? instalmentsOf(service, whole, currency) : [whole];
    const price = shares.find((share) => share > 0) ?? 0;
    return { price, deposit: serviceDeposit(price, service, location, currency) };
  });
  const amount = onlineDeposit(parts, settings, currency);
  const isAsked = takesDeposits(settings) && isChargeable(amount, currency);
  return {
    amount: isAsked ? amount : 0,
    holdMinutes,
    deadlineMinutes: location.cancellationDeadlineMinutes,
  };
}
