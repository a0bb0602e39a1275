import { Button, Group, Stack, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import {
  IconFolders,
  IconMail,
  IconMailOpened,
  IconPencil,
  IconRefresh,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Page, usePageTitle } from '#kit/page/page.tsx';
import { Sheet, SheetBody } from '#kit/page/sheet.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { Folder, Mailbox, WholeMail } from '../schemas.ts';
import { Composer } from './composer.tsx';
import { FolderPane } from './folder-pane.tsx';
import { ListPane } from './list-pane.tsx';
import { ToolButton } from './mail-actions.tsx';
import { ReadingPane } from './reading-pane.tsx';
import { SyncState } from './sync-state.tsx';
import { useMailPlace } from './use-mail-place.ts';
import { useMailWords } from './use-mail-words.ts';
import classes from './mail.module.css';

export function MailPage(): ReactNode {
  // The composer's words too, so that opening it does not blank the page.
  const { t } = useTranslation(['mail', 'mail-templates', 'templates']);
  const { can } = useSession();
  const [place] = useMailPlace();
  const query = useQuery(api.mail.mailboxes.queryOptions());
  const mailboxes = query.data?.data ?? [];
  const mailbox =
    mailboxes.find(({ folders }) => folders.some(({ id }) => id === place.folder)) ?? mailboxes[0];
  const folder = mailbox?.folders.find(({ id }) => id === place.folder) ?? mailbox?.folders[0];
  if (mailbox && folder)
    return <MailClient mailboxes={mailboxes} mailbox={mailbox} folder={folder} />;

  const connect = can('company.edit') && (
    <Button
      renderRoot={(root) => <Link {...root} to="/company/email-system" search={{ open: 'new' }} />}
    >
      {t('addAccount')}
    </Button>
  );
  return (
    <Page title={t('title')}>
      <Loaded query={query}>
        {() => (
          <EmptyState
            icon={IconMail}
            title={t('noAccountTitle')}
            text={t('noAccountText')}
            action={connect}
          />
        )}
      </Loaded>
    </Page>
  );
}

function MailClient(props: { mailboxes: Mailbox[]; mailbox: Mailbox; folder: Folder }): ReactNode {
  const { mailbox, folder } = props;
  const { t } = useTranslation('mail');
  const mayEdit = useSession().can('email.edit');
  const { folderName, when } = useMailWords();
  const [{ open }, go] = useMailPlace();
  const { run, isBusy } = useAction();
  const [draft, setDraft] = useState<WholeMail>();
  const [showsFolders, setShowsFolders] = useState(false);
  const atOnce = { getInitialValueInEffect: false };
  const hasThree = useMediaQuery('(min-width: 80em)', true, atOnce);
  const hasTwo = useMediaQuery('(min-width: 64em)', true, atOnce);
  usePageTitle(t('title'));

  function choose(folderId: string | undefined): void {
    go({
      folder: folderId,
      open: undefined,
      page: undefined,
      searchText: undefined,
      only: undefined,
    });
    setShowsFolders(false);
  }

  const compose = mayEdit && (
    <Button
      flex="none"
      loading={isBusy}
      leftSection={<IconPencil size={18} />}
      onClick={() =>
        run(async () => setDraft(await client.mail.createDraft({ accountId: mailbox.id })))
      }
    >
      {t('compose')}
    </Button>
  );
  const header = (
    <>
      <Group gap={4} wrap="nowrap" mih={34}>
        {!hasThree && (
          <ToolButton
            icon={IconFolders}
            label={t('foldersLabel')}
            onClick={() => setShowsFolders(true)}
          />
        )}
        <Text component="h1" size="lg" fw={650} flex={1} truncate>
          {folderName(folder)}
        </Text>
        {hasThree && mailbox.syncedAt && (
          <Text size="xs" c="dimmed">
            {t('syncedAt', { time: when(mailbox.syncedAt) })}
          </Text>
        )}
        {mayEdit && mailbox.syncStatus !== 'disconnected' && <SyncButton id={mailbox.id} />}
        {!hasThree && compose}
      </Group>
      <SyncState mailbox={mailbox} />
    </>
  );

  return (
    <div className={classes.client} data-panes={hasThree ? 3 : hasTwo ? 2 : 1}>
      {hasThree && (
        <Stack className={classes.pane} p="xs" gap="sm">
          {compose}
          <FolderPane {...props} onChoose={choose} />
        </Stack>
      )}
      {(hasTwo || !open) && (
        <ListPane key={`list ${folder.id}`} mailbox={mailbox} folder={folder} header={header} />
      )}
      {open && (
        <ReadingPane
          key={open}
          id={open}
          folders={mailbox.folders}
          isAlone={!hasTwo}
          onWrite={setDraft}
          onClose={() => go({ open: undefined })}
        />
      )}
      {hasTwo && !open && (
        <Stack className={classes.pane} justify="center">
          <EmptyState icon={IconMailOpened} title={t('nothingOpen')} />
        </Stack>
      )}
      {showsFolders && (
        <Sheet title={t('foldersLabel')} onClose={() => setShowsFolders(false)}>
          <SheetBody>
            <FolderPane {...props} onChoose={choose} />
          </SheetBody>
        </Sheet>
      )}
      {draft && (
        <Composer key={`draft ${draft.id}`} draft={draft} onClose={() => setDraft(undefined)} />
      )}
    </div>
  );
}

function SyncButton({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('mail');
  const { run } = useAction();
  return (
    <ToolButton
      icon={IconRefresh}
      label={t('sync')}
      onClick={() => run(() => client.mail.sync({ id }))}
    />
  );
}
