import { NavLink, Select, Stack, Text, TextInput } from '@mantine/core';
import {
  type Icon,
  IconAlertOctagon,
  IconArchive,
  IconFileText,
  IconFolder,
  IconFolderMinus,
  IconFolderPlus,
  IconInbox,
  IconSend,
  IconSettings,
  IconTemplate,
  IconTrash,
} from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { FormSheet } from '#kit/form/form-sheet.tsx';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import {
  type Folder,
  type FolderRole,
  type Mailbox,
  type NewFolder,
  newFolderSchema,
} from '../schemas.ts';
import { useMailWords } from './use-mail-words.ts';
import classes from './mail.module.css';

const icons: Record<FolderRole, Icon> = {
  inbox: IconInbox,
  drafts: IconFileText,
  sent: IconSend,
  archive: IconArchive,
  junk: IconAlertOctagon,
  trash: IconTrash,
};

type Props = {
  mailboxes: Mailbox[];
  mailbox: Mailbox;
  folder: Folder;
  onChoose: (folderId: string | undefined) => void;
};

export function FolderPane({ mailboxes, mailbox, folder, onChoose }: Props): ReactNode {
  const { t } = useTranslation(['mail', 'kit']);
  const { can } = useSession();
  const { folderName } = useMailWords();
  const { run } = useAction();
  const [isAdding, setAdding] = useState(false);
  const quiet = { className: classes.folder, c: 'dimmed' };

  async function removeFolder(): Promise<void> {
    const title = t('deleteFolderQuestion', { name: folder.name });
    if (!(await confirm({ title, text: t('deleteFolderText'), confirm: t('kit:delete') }))) return;
    run(async () => {
      await client.mail.deleteFolder({ id: folder.id });
      onChoose(mailbox.folders[0]?.id);
    });
  }

  return (
    <Stack gap="xs" flex={1}>
      {mailboxes.length > 1 ? (
        <Select
          aria-label={t('account')}
          allowDeselect={false}
          data={mailboxes.map(({ id, name }) => ({ value: id, label: name }))}
          value={mailbox.id}
          onChange={(chosen) => onChoose(mailboxes.find(({ id }) => id === chosen)?.folders[0]?.id)}
        />
      ) : (
        <Text size="xs" c="dimmed" px="sm" truncate>
          {mailbox.email}
        </Text>
      )}
      <nav aria-label={t('foldersLabel')}>
        {mailbox.folders.map((each) => {
          const Picture = each.role ? icons[each.role] : IconFolder;
          return (
            <NavLink
              key={each.id}
              component="button"
              className={classes.folder}
              active={each === folder}
              aria-current={each === folder ? 'true' : undefined}
              label={folderName(each)}
              leftSection={<Picture size={18} stroke={1.7} />}
              rightSection={
                each.unreadCount > 0 && (
                  <Text
                    component="span"
                    size="xs"
                    fw={650}
                    role="img"
                    aria-label={t('unreadCount', { number: each.unreadCount })}
                  >
                    {each.unreadCount}
                  </Text>
                )
              }
              onClick={() => onChoose(each.id)}
            />
          );
        })}
      </nav>
      {can('email.create') && (
        <div>
          <NavLink
            {...quiet}
            component="button"
            label={t('addFolder')}
            leftSection={<IconFolderPlus size={18} stroke={1.7} />}
            onClick={() => setAdding(true)}
          />
          {!folder.role && (
            <NavLink
              {...quiet}
              component="button"
              label={t('deleteFolder')}
              leftSection={<IconFolderMinus size={18} stroke={1.7} />}
              onClick={() => void removeFolder()}
            />
          )}
        </div>
      )}
      <Stack gap={0} mt="auto">
        <NavLink
          {...quiet}
          component={Link}
          to="/email-templates"
          label={t('templates')}
          leftSection={<IconTemplate size={18} stroke={1.7} />}
        />
        {can('company.view') && (
          <NavLink
            {...quiet}
            component={Link}
            to="/company/email-system"
            label={t('settings')}
            leftSection={<IconSettings size={18} stroke={1.7} />}
          />
        )}
      </Stack>
      {isAdding && <FolderForm accountId={mailbox.id} onClose={() => setAdding(false)} />}
    </Stack>
  );
}

function FolderForm({ accountId, onClose }: { accountId: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation(['mail', 'kit']);
  const form = useSchemaForm<NewFolder, Folder>({
    schema: newFolderSchema,
    values: { accountId, name: '' },
    save: (values) => client.mail.createFolder(values),
    onSaved() {
      toastSaved(t('folderAdded'));
      onClose();
    },
  });
  return (
    <FormSheet kind="dialog" form={form} title={t('addFolder')} onClose={onClose}>
      <TextInput data-autofocus required label={t('kit:fields.name')} {...form.field('name')} />
    </FormSheet>
  );
}
