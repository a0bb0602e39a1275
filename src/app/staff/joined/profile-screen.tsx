import type { ReactNode } from 'react';
import { ProfilePage } from '#organisation/auth/ui/profile-page.tsx';
import { FeedPanel } from '#scheduling/calendar-feeds/ui/feed-panel.tsx';

export function ProfileScreen(): ReactNode {
  return (
    <ProfilePage>
      <FeedPanel />
    </ProfilePage>
  );
}
