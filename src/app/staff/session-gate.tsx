import { Box } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useLocation, useNavigate } from '@tanstack/react-router';
import { lazy, type ReactNode, useEffect } from 'react';
import { api } from '#kit/api/api.ts';
import { queryClient } from '#kit/api/query-client.ts';
import { LoadFailure } from '#kit/page/loaded.tsx';
import { SessionContext } from '#kit/session/use-session.ts';
import { invitationPath, type Session } from '#organisation/auth/schemas.ts';
import { setupPath } from './screens/top.ts';
import { Shell } from './shell.tsx';
import { useSharedLanguage } from './use-shared-language.ts';

const AuthDialog = lazy(async () => ({
  default: (await import('#organisation/auth/ui/auth-dialog.tsx')).AuthDialog,
}));

const InvitationDialog = lazy(async () => ({
  default: (await import('#organisation/auth/ui/invitation-dialog.tsx')).InvitationDialog,
}));

/** The app for someone who is signed in, and the auth dialog for everyone else. */
export function SessionGate(): ReactNode {
  const status = useQuery(api.auth.status.queryOptions());
  const navigate = useNavigate();
  const { pathname, hash } = useLocation();
  const userId = status.data?.session?.user.id;
  // What one person loaded must not be there for the next.
  useEffect(() => (userId ? forgetRecords : undefined), [userId]);
  useSharedLanguage(userId);

  async function enter(session: Session): Promise<void> {
    await navigate({ to: session.firstSettings ? setupPath : '/' });
    await status.refetch();
  }

  if (!status.data)
    return (
      status.error && (
        <Box p="xl" maw={560} mx="auto">
          <LoadFailure error={status.error} onRetry={status.refetch} />
        </Box>
      )
    );
  const { session, signupOpen } = status.data;
  if (pathname === invitationPath)
    return <InvitationDialog key={hash} token={hash} onSignIn={enter} />;
  if (!session) return <AuthDialog signupOpen={signupOpen} onSignIn={enter} />;
  return (
    <SessionContext value={session}>
      <Shell key={session.user.id} />
    </SessionContext>
  );
}

function forgetRecords(): void {
  const status = queryClient.getQueryCache().find({ queryKey: api.auth.status.queryKey() });
  queryClient.removeQueries({ predicate: (query) => query !== status });
}
