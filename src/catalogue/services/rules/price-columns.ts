import type { Prices } from '../schemas.ts';

export type PriceColumns = {
  basicPrice: number | null;
  premiumPrice: number | null;
  vipPrice: number | null;
};

export function toPriceColumns({ basic, premium, vip }: Partial<Prices> = {}): PriceColumns {
  return { basicPrice: basic || null, premiumPrice: premium || null, vipPrice: vip || null };
}

export function withPrices<Row extends PriceColumns>(
  row: Row,
): Omit<Row, keyof PriceColumns> & { prices: Prices } {
  const { basicPrice: basic, premiumPrice: premium, vipPrice: vip, ...rest } = row;
  return { ...rest, prices: { basic, premium, vip } };
}
