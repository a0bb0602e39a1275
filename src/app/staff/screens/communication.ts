import { IconMail, IconSend, IconSpeakerphone, IconTemplate } from '@tabler/icons-react';
import { lazyScreen, type Screen } from './screen.ts';

export const communicationScreens: Screen[] = [
  {
    path: '/email',
    right: 'email.view',
    menu: { label: 'email', icon: IconMail, group: 'communication' },
    component: lazyScreen(() => import('#messaging/mail/ui/mail-page.tsx'), 'MailPage'),
  },
  {
    path: '/email-templates',
    right: 'email.view',
    component: lazyScreen(
      () => import('#messaging/mail-templates/ui/mail-templates-page.tsx'),
      'MailTemplatesPage',
    ),
  },
  {
    path: '/campaigns',
    right: 'campaigns.view',
    menu: { label: 'campaigns', icon: IconSpeakerphone, group: 'communication' },
    component: lazyScreen(
      () => import('#messaging/campaigns/ui/campaigns-page.tsx'),
      'CampaignsPage',
    ),
  },
  {
    path: '/campaigns/unsubscribed',
    right: 'campaigns.view',
    component: lazyScreen(
      () => import('#messaging/campaigns/ui/unsubscribed-page.tsx'),
      'UnsubscribedPage',
    ),
  },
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
