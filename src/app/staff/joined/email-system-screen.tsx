import type { ReactNode } from 'react';
import { ManagedMailNote } from '#lifecycle/subscription/ui/managed-mail-note.tsx';
import { EmailSystemPage } from '#messaging/mail-accounts/ui/email-system-page.tsx';

export function EmailSystemScreen(): ReactNode {
  return <EmailSystemPage managedNote={<ManagedMailNote />} />;
}
