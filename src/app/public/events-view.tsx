import type { ReactNode } from 'react';
import type { ViewProps } from '#storefront/booking/ui/view.ts';
import { ClassesPage } from '#storefront/classes/ui/classes-page.tsx';
import { ReviewList } from '#storefront/reviews/ui/review-list.tsx';

export function EventsView(view: ViewProps): ReactNode {
  return (
    <ClassesPage {...view}>
      <ReviewList slug={view.slug} event={view.token} />
    </ClassesPage>
  );
}
