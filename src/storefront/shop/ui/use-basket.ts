import { useSessionStorage } from '@mantine/hooks';

type Basket = { counts: Record<string, number>; gift: { value: string; ownerName: string } };

const empty: Basket = { counts: {}, gift: { value: '', ownerName: '' } };

/** It lasts as long as the tab: through a reload, signing in, and a payment that is given up. */
export function useBasket(slug: string): [Basket, (basket: Basket) => void, () => void] {
  return useSessionStorage({
    key: `daybook.basket.${slug}`,
    defaultValue: empty,
    getInitialValueInEffect: false,
  });
}
