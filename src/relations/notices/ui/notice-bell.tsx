import { ActionIcon, Button, Indicator, Text, UnstyledButton } from '@mantine/core';
import { IconBell } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import type { Notice } from '../schemas.ts';
import { useNotices, wordsOf } from './use-notices.tsx';
import classes from './notices.module.css';

export function NoticeBell(): ReactNode {
  const { t } = useTranslation('notices');
  const localTime = useLocalTime();
  const navigate = useNavigate();
  const notices = useNotices(follow);
  const { run } = useAction();
  const [isOpen, setOpen] = useState(false);
  const unread = notices.data?.unreadCount ?? 0;

  function follow({ id, link, isRead }: Notice): void {
    setOpen(false);
    if (!isRead) run(() => client.notices.markRead({ id }));
    void navigate({ href: link });
  }

  return (
    <>
      <Indicator
        label={<span aria-hidden>{unread}</span>}
        disabled={unread === 0}
        size={16}
        offset={6}
        color="red.8"
        className={classes.bell}
      >
        <ActionIcon
          aria-label={unread > 0 ? t('unread', { count: unread }) : t('title')}
          onClick={() => setOpen(true)}
        >
          <IconBell size={20} />
        </ActionIcon>
      </Indicator>
      {isOpen && (
        <Sheet title={t('title')} onClose={() => setOpen(false)}>
          <SheetBody>
            {unread > 0 && (
              <Button
                variant="default"
                mb="md"
                size="xs"
                onClick={() => run(() => client.notices.markAllRead())}
              >
                {t('markAllRead')}
              </Button>
            )}

            <Loaded query={notices}>
              {({ data }) =>
                data.length === 0 ? (
                  <Text size="sm" c="dimmed">
                    {t('none')}
                  </Text>
                ) : (
                  data.map((notice) => (
                    <UnstyledButton
                      key={notice.id}
                      className={classes.notice}
                      data-unread={!notice.isRead || undefined}
                      onClick={() => follow(notice)}
                    >
                      <Text span display="block" size="sm" fw={notice.isRead ? 400 : 600}>
                        {wordsOf(notice)}
                      </Text>
                      <Text span size="xs" c="dimmed">
                        {!notice.isRead && `${t('new')} · `}
                        {localTime(notice.createdAt, 'dateTime')}
                      </Text>
                    </UnstyledButton>
                  ))
                )
              }
            </Loaded>
          </SheetBody>
        </Sheet>
      )}
    </>
  );
}
