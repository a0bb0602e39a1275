import type { ReactNode } from 'react';
import { CatalogueAssistant } from '#lifecycle/assistants/ui/catalogue-assistant.tsx';
import { EventsPage } from '#scheduling/events/ui/events-page.tsx';

export function EventsScreen(): ReactNode {
  return <EventsPage assistant={<CatalogueAssistant kind="events" />} />;
}
