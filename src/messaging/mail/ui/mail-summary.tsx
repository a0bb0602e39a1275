import { Badge, Group, Text } from '@mantine/core';
import { IconArrowBackUp, IconFlagFilled, IconPaperclip } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MailLine } from '../schemas.ts';
import { useMailWords } from './use-mail-words.ts';
import classes from './mail.module.css';

/** A message's three lines in a list. */
export function MailSummary({ mail }: { mail: MailLine }): ReactNode {
  const { t } = useTranslation('mail');
  const { names, when } = useMailWords();
  const mark = (name: 'flagged' | 'answered' | 'attachments'): object => ({
    size: 15,
    role: 'img',
    'aria-label': t(`marks.${name}`),
    style: { flex: 'none' },
  });
  const line = { component: 'span', size: 'sm', truncate: true, display: 'block' } as const;
  return (
    <>
      <Group component="span" gap={6} wrap="nowrap">
        {!mail.seen && <span className={classes.dot} role="img" aria-label={t('marks.unread')} />}
        <Text {...line} flex={1} fw={mail.seen ? 500 : 700}>
          {mail.status === 'received' ? names([mail.from]) : t('toLine', { names: names(mail.to) })}
        </Text>
        <Text component="span" size="xs" c="dimmed" className="numeric">
          {when(mail.date)}
        </Text>
      </Group>
      <Group component="span" gap={6} wrap="nowrap">
        {mail.status === 'draft' && (
          <Badge component="span" size="xs" variant="light" color="gray" flex="none">
            {t('marks.draft')}
          </Badge>
        )}
        <Text {...line} flex={1} fw={mail.seen ? 400 : 600}>
          {mail.subject || t('noSubject')}
        </Text>
        {mail.answered && <IconArrowBackUp {...mark('answered')} />}
        {mail.hasAttachments && <IconPaperclip {...mark('attachments')} />}
        {mail.flagged && <IconFlagFilled {...mark('flagged')} color="var(--mantine-color-error)" />}
      </Group>
      <Text {...line} size="xs" c="dimmed">
        {mail.preview}
      </Text>
    </>
  );
}
