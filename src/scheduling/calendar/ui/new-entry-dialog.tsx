import { useQuery, useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { SheetTabs } from '#kit/page/sheet-tabs.tsx';
import type { LocationOption } from '#organisation/locations/schemas.ts';
import { BookingDialog } from '#scheduling/appointments/ui/booking-dialog.tsx';
import type { ClickedSlot } from '#scheduling/availability/ui/slot.ts';
import { BlockDialog } from '#scheduling/blocks/ui/block-dialog.tsx';
import { ScheduleDialog } from '#scheduling/events/ui/schedule-dialog.tsx';

const kinds = ['service', 'event', 'block'] as const;

type Props = {
  location: LocationOption;
  slot: ClickedSlot;
  onSaved: (saved: { start: string }) => void;
  onClose: () => void;
};

/** What a click on a free time opens. */
export function NewEntryDialog({ onSaved, ...props }: Props): ReactNode {
  const { t } = useTranslation('calendar');
  const services = useSuspenseQuery(api.services.lookup.queryOptions()).data.data;
  const events = useQuery(api.events.lookup.queryOptions({ enabled: services.length === 0 })).data
    ?.data;
  const [chosen, setKind] = useState<(typeof kinds)[number]>();
  const kind = chosen ?? (services.length === 0 && events?.length ? 'event' : 'service');
  const tabs = (
    <SheetTabs
      tabs={kinds.map((name) => ({ name, label: t(`kinds.${name}`) }))}
      value={kind}
      onChange={setKind}
    />
  );
  if (kind === 'event') return <ScheduleDialog {...props} tabs={tabs} onSaved={onSaved} />;
  return kind === 'block' ? (
    <BlockDialog {...props} tabs={tabs} />
  ) : (
    <BookingDialog {...props} tabs={tabs} onSaved={onSaved} />
  );
}
