import { useSession } from '#kit/session/use-session.ts';
import { useCurrentLocation } from '#organisation/locations/ui/current-location.tsx';
import type { GoodsValues } from './goods-fields.tsx';

export function useBlankGoods(): GoodsValues {
  const { defaultCurrency: currency } = useSession().company;
  const [{ id: locationId }] = useCurrentLocation();
  return { supplierId: '', locationId, currency, priceType: 'net', notes: null, items: [] };
}
