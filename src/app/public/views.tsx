// The addresses of the public page. Everything but the first screen is loaded when it is opened.
import { type ComponentType, lazy } from 'react';
import type { ViewProps } from '#storefront/booking/ui/view.ts';

/** By the `{section}` of `/book/{slug}/{section}/{token}`. Any other address shows the booking flow. */
export const views = new Map<string, ComponentType<ViewProps>>([
  ['visit', lazyView(() => import('#storefront/booking/ui/visit-page.tsx'), 'VisitPage')],
  ['pay', lazyView(() => import('#storefront/checkout/ui/pay-page.tsx'), 'PayPage')],
  ['shop', lazyView(() => import('#storefront/shop/ui/shop-page.tsx'), 'ShopPage')],
  ['order', lazyView(() => import('#storefront/shop/ui/order-page.tsx'), 'OrderPage')],
  ['move', lazyView(() => import('#storefront/booking/ui/move-page.tsx'), 'MovePage')],
  ['events', lazyView(() => import('./events-view.tsx'), 'EventsView')],
  ['seat', lazyView(() => import('#storefront/classes/ui/seat-page.tsx'), 'SeatPage')],
  ['waiting', lazyView(() => import('#storefront/waiting/ui/waiting-page.tsx'), 'WaitingPage')],
  ['account', lazyView(() => import('#storefront/account/ui/account-page.tsx'), 'AccountPage')],
  ['reviews', lazyView(() => import('#storefront/reviews/ui/review-list.tsx'), 'ReviewsPage')],
  ['review', lazyView(() => import('#storefront/reviews/ui/write-review.tsx'), 'WriteReview')],
]);

function lazyView<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<ViewProps>>>,
  name: Name,
): ComponentType<ViewProps> {
  return lazy<ComponentType<ViewProps>>(async () => ({ default: (await load())[name] }));
}
