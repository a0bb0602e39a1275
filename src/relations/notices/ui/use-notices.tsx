import { Button, Stack } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef } from 'react';
import { api, client } from '#kit/api/api.ts';
import { i18n } from '#kit/language/i18n.ts';
import type { Notice, NoticePage } from '../schemas.ts';

export function wordsOf({ message, values }: Notice): string {
  return i18n.t(message, { ...values, defaultValue: message });
}

/** The signed-in employee's notices. One that arrives while the page is open is also a toast. */
export function useNotices(follow: (notice: Notice) => void): UseQueryResult<NoticePage> {
  const query = useQuery({ queryKey: api.notices.list.queryKey(), queryFn: loadWithWords });
  const seen = useRef<Set<string>>(null);
  const notices = query.data?.data;
  const show = useEffectEvent((notice: Notice) => toast(notice, follow));
  useEffect(() => {
    if (!notices) return;
    const known = seen.current;
    seen.current = new Set(notices.map(({ id }) => id));
    if (known)
      notices
        .filter((notice) => notice.toast !== 'none' && !notice.isRead && !known.has(notice.id))
        .slice(0, 3)
        .forEach((notice) => show(notice));
  }, [notices]);
  return query;
}

async function loadWithWords(): Promise<NoticePage> {
  const page = await client.notices.list();
  await i18n.loadNamespaces(page.data.flatMap(({ message }) => message.split(':', 1)));
  return page;
}

function toast(notice: Notice, follow: (notice: Notice) => void): void {
  function act(): void {
    notifications.hide(notice.id);
    follow(notice);
  }

  notifications.show({
    id: notice.id,
    message: notice.action ? (
      <Stack gap="xs" align="flex-start">
        {wordsOf(notice)}
        <Button size="xs" variant="light" onClick={act}>
          {i18n.t(notice.action, { defaultValue: notice.action })}
        </Button>
      </Stack>
    ) : (
      wordsOf(notice)
    ),
    color: notice.toast === 'negative' ? 'red' : undefined,
    position: 'top-right',
    autoClose: 5000,
    role: 'status',
    // Below the top bar, so that the bell stays in reach.
    mt: 48,
    closeButtonProps: { 'aria-label': i18n.t('close') },
  });
}
