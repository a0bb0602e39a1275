// The addresses of the public page. Everything but the first screen is loaded when it is opened.
import { type ComponentType, lazy } from 'react';
import type { ViewProps } from '#storefront/booking/ui/view.ts';

/** By the `{section}` of `/book/{slug}/{section}/{token}`. Any other address shows the booking flow. */
export const views = new Map<string, ComponentType<ViewProps>>([
  ['visit', lazyView(() => import('#storefront/booking/ui/visit-page.tsx'), 'VisitPage')],
  ['pay', lazyView(() => import('#storefront/checkout/ui/pay-page.tsx'), 'PayPage')],
  ['shop', lazyView(() => import('#storefront/shop/ui/shop-page.tsx'), 'ShopPage')],
  ['order', lazyView(() => import('#storefront/shop/ui/order-page.tsx'), 'OrderPage')],
]);

function lazyView<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<ViewProps>>>,
  name: Name,
): ComponentType<ViewProps> {
  return lazy<ComponentType<ViewProps>>(async () => ({ default: (await load())[name] }));
}
