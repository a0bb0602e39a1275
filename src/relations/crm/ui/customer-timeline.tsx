import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '#kit/api/api.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { RelatedOpportunities } from './related-opportunities.tsx';
import { Timeline } from './timeline.tsx';

/** The Timeline tab of a customer. */
export function CustomerTimeline({ customerId }: { customerId: string }): ReactNode {
  const query = useQuery(api.customers.get.queryOptions({ input: { id: customerId } }));
  return (
    <Loaded query={query}>
      {({ name }) => (
        <>
          <RelatedOpportunities
            of={{ customerId }}
            draft={{ customerId, customerName: name, contactPerson: name }}
          />
          <Timeline entityType="customer" entityId={customerId} name={name} />
        </>
      )}
    </Loaded>
  );
}
