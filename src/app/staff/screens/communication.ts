import { IconSend, IconTemplate } from '@tabler/icons-react';
import { lazyScreen, type Screen } from './screen.ts';

export const communicationScreens: Screen[] = [
  {
    path: '/messages',
    right: 'customers.messages',
    menu: { label: 'messages', icon: IconSend, group: 'communication' },
    component: lazyScreen(() => import('#messaging/outbox/ui/messages-page.tsx'), 'MessagesPage'),
  },
  {
    path: '/templates',
    right: 'templates.view',
    menu: { label: 'templates', icon: IconTemplate, group: 'communication' },
    component: lazyScreen(() => import('../joined/templates-screen.tsx'), 'TemplatesScreen'),
  },
];
