import { Button, Group, Stack, Text, Title } from '@mantine/core';
import {
  IconArrowBackUp,
  IconArrowBackUpDouble,
  IconArrowForwardUp,
  IconArrowLeft,
  IconPencil,
  IconUser,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { DownloadButton } from '#kit/page/download.tsx';
import { LoadFailure, Skeletons } from '#kit/page/loaded.tsx';
import { Initials } from '#kit/page/person.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { nameAndAddress } from '../rules/answers.ts';
import type { AnswerKind, Folder, WholeMail } from '../schemas.ts';
import { MailActions, ToolButton } from './mail-actions.tsx';
import { MailBody } from './mail-body.tsx';
import { useMailWords } from './use-mail-words.ts';
import classes from './mail.module.css';

type Props = {
  id: string;
  folders: Folder[];
  /** It stands in the list's place, and needs a way back. */
  isAlone: boolean;
  onWrite: (draft: WholeMail) => void;
  onClose: () => void;
};

export function ReadingPane(props: Props): ReactNode {
  const { t } = useTranslation(['mail', 'kit']);
  const query = useQuery(api.mail.get.queryOptions({ input: { id: props.id } }));
  return (
    <article className={classes.pane} aria-label={t('messageLabel')}>
      {query.data && !toFailure(query.error).is('NOT_FOUND') ? (
        <Message {...props} mail={query.data} />
      ) : (
        <Stack p="sm">
          <ToolButton icon={IconArrowLeft} label={t('kit:back')} onClick={props.onClose} />
          {query.error ? (
            <LoadFailure error={query.error} onRetry={query.refetch} />
          ) : (
            <Skeletons />
          )}
        </Stack>
      )}
    </article>
  );
}

function Message({
  mail,
  folders,
  isAlone,
  onWrite,
  onClose,
}: Props & { mail: WholeMail }): ReactNode {
  const { t } = useTranslation(['mail', 'kit']);
  const { can } = useSession();
  const { size } = useMailWords();
  const localTime = useLocalTime();
  const { run, isBusy } = useAction();
  const { id } = mail;
  const mayEdit = can('email.edit');
  const rest = useQuery(api.mail.whole.queryOptions({ input: { id }, enabled: !mail.isComplete }));
  useEffect(() => {
    if (rest.isSuccess) void refreshShown(api.mail.get.key());
  }, [rest.isSuccess]);

  // Only on opening, so that it can be marked as unread while it is open.
  const markRead = useEffectEvent((): void => {
    if (mail.seen || !mayEdit) return;
    client.mail.mark({ ids: [id], seen: true }).then(
      () => refreshShown(api.mail.key()),
      () => undefined,
    );
  });
  useEffect(() => markRead(), []);

  function answer(kind: AnswerKind): void {
    if (!isBusy) run(async () => onWrite(await client.mail.answer({ id, kind })));
  }

  return (
    <>
      <Group className={classes.bar} gap={2}>
        {isAlone && <ToolButton icon={IconArrowLeft} label={t('kit:back')} onClick={onClose} />}
        {!isAlone && mayEdit && <Answers mail={mail} onAnswer={answer} onWrite={onWrite} />}
        <Group ml="auto">
          <MailActions mails={[mail]} folders={folders} onGone={onClose} />
        </Group>
      </Group>
      <Stack gap="sm" p="md" flex="none">
        <Title lineClamp={3} title={mail.subject} order={2}>
          {mail.subject || t('noSubject')}
        </Title>
        <Group gap="sm" wrap="nowrap" align="flex-start">
          <Initials name={mail.from.name || mail.from.address} size={36} />
          <Stack gap={0} flex={1} miw={0}>
            <Text size="sm" fw={600}>
              {nameAndAddress(mail.from) || t('nobody')}
            </Text>
            {(['to', 'cc', 'bcc'] as const).map(
              (field) =>
                mail[field].length > 0 && (
                  <Text key={field} size="xs" c="dimmed" lineClamp={3}>
                    {t(`composer.${field}`)}: {mail[field].map(nameAndAddress).join(', ')}
                  </Text>
                ),
            )}
            <Text size="xs" c="dimmed">
              {localTime(mail.date, 'longDateTime')}
            </Text>
          </Stack>
        </Group>
        {mail.customers.length + mail.attachments.length > 0 && (
          <Group gap="xs">
            {can('customers.view') &&
              mail.customers.map((customer) => (
                <Button
                  key={customer.id}
                  variant="light"
                  size="xs"
                  leftSection={<IconUser size={16} />}
                  renderRoot={(root) => (
                    <Link {...root} to="/customers" search={{ open: customer.id }} />
                  )}
                >
                  {t('customer', { name: customer.name })}
                </Button>
              ))}
            {mail.attachments.map((file) => (
              <DownloadButton
                key={file.id}
                size="xs"
                maw="100%"
                load={() => client.mail.attachment({ id, attachmentId: file.id })}
              >
                {file.name} · {size(file.size)}
              </DownloadButton>
            ))}
          </Group>
        )}
        {isAlone && mayEdit && <Answers mail={mail} onAnswer={answer} onWrite={onWrite} />}
        {!mail.isComplete &&
          (rest.error ? (
            <LoadFailure title={t('fetchFailed')} error={rest.error} onRetry={rest.refetch} />
          ) : (
            <Text size="sm" c="dimmed" role="status">
              {t('fetching')}
            </Text>
          ))}
      </Stack>
      <MailBody mail={mail} />
    </>
  );
}

type AnswersProps = Pick<Props, 'onWrite'> & {
  mail: WholeMail;
  onAnswer: (kind: AnswerKind) => void;
};

function Answers({ mail, onAnswer, onWrite }: AnswersProps): ReactNode {
  const { t } = useTranslation('mail');
  const look = { size: 'xs', variant: 'default' };
  return (
    <Group gap={6}>
      {mail.status === 'draft' ? (
        <Button
          {...look}
          disabled={!mail.isComplete}
          leftSection={<IconPencil size={16} />}
          onClick={() => onWrite(mail)}
        >
          {t('actions.edit')}
        </Button>
      ) : (
        <>
          <Button
            {...look}
            leftSection={<IconArrowBackUp size={16} />}
            onClick={() => onAnswer('reply')}
          >
            {t('actions.reply')}
          </Button>
          {mail.to.length + mail.cc.length > 1 && (
            <Button
              {...look}
              leftSection={<IconArrowBackUpDouble size={16} />}
              onClick={() => onAnswer('replyAll')}
            >
              {t('actions.replyAll')}
            </Button>
          )}
          <Button
            {...look}
            leftSection={<IconArrowForwardUp size={16} />}
            onClick={() => onAnswer('forward')}
          >
            {t('actions.forward')}
          </Button>
        </>
      )}
    </Group>
  );
}
