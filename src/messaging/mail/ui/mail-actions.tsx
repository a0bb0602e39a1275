import { ActionIcon, Group, Menu } from '@mantine/core';
import {
  type Icon,
  IconFlag,
  IconFlagFilled,
  IconFolderShare,
  IconMail,
  IconMailOpened,
  IconRestore,
  IconTrash,
  IconTrashX,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useAction } from '#kit/page/use-action.ts';
import { useSession } from '#kit/session/use-session.ts';
import type { Folder, MailLine } from '../schemas.ts';
import { useMailWords } from './use-mail-words.ts';

type Props = {
  mails: MailLine[];
  folders: Folder[];
  /** They have left the list, or should no longer be open. */
  onGone: () => void;
};

/** What can be done with one message or with several. */
export function MailActions({ mails, folders, onGone }: Props): ReactNode {
  const { t } = useTranslation('mail');
  const { can } = useSession();
  const { folderName } = useMailWords();
  const { run } = useAction();
  if (!can('email.edit')) return null;
  const ids = mails.map(({ id }) => id);
  const areIn = (folder: Folder): boolean => mails.every(({ folderId }) => folderId === folder.id);
  const areTrashed = folders.some((folder) => folder.role === 'trash' && areIn(folder));
  const [areSeen, areFlagged] = [
    mails.every(({ seen }) => seen),
    mails.every(({ flagged }) => flagged),
  ];
  const targets = folders.filter(
    (folder) => !areIn(folder) && folder.role !== 'drafts' && folder.role !== 'trash',
  );

  const remove = (
    step: 'move' | 'trash' | 'restore' | 'purge',
    work: () => Promise<unknown>,
  ): void =>
    run(async () => {
      await work();
      toastSaved(t(`done.${step}`));
      onGone();
    });

  async function purge(): Promise<void> {
    const title = t('purgeQuestion', { count: ids.length });
    if (await confirm({ title, text: t('purgeText'), confirm: t('actions.purge') }))
      remove('purge', () => client.mail.purge({ ids }));
  }

  return (
    <Group gap={2} wrap="nowrap">
      <ToolButton
        icon={areSeen ? IconMail : IconMailOpened}
        label={t(areSeen ? 'actions.unread' : 'actions.read')}
        onClick={() => run(() => client.mail.mark({ ids, seen: !areSeen }))}
      />
      <ToolButton
        icon={areFlagged ? IconFlagFilled : IconFlag}
        label={t(areFlagged ? 'actions.unflag' : 'actions.flag')}
        onClick={() => run(() => client.mail.mark({ ids, flagged: !areFlagged }))}
      />
      <Menu position="bottom-end">
        <Menu.Target>
          <ActionIcon
            variant="subtle"
            color="gray"
            size="lg"
            aria-label={t('actions.move')}
            title={t('actions.move')}
          >
            <IconFolderShare size={19} stroke={1.7} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown mah={320} style={{ overflowY: 'auto' }}>
          {targets.map((folder) => (
            <Menu.Item
              key={folder.id}
              onClick={() => remove('move', () => client.mail.move({ ids, folderId: folder.id }))}
            >
              {folderName(folder)}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {areTrashed ? (
        <ToolButton
          icon={IconRestore}
          label={t('actions.restore')}
          onClick={() => remove('restore', () => client.mail.restore({ ids }))}
        />
      ) : (
        <ToolButton
          icon={IconTrash}
          label={t('actions.trash')}
          onClick={() => remove('trash', () => client.mail.trash({ ids }))}
        />
      )}
      {areTrashed && can('email.create') && (
        <ToolButton icon={IconTrashX} label={t('actions.purge')} onClick={() => void purge()} />
      )}
    </Group>
  );
}

export function ToolButton({
  icon: Picture,
  label,
  onClick,
}: {
  icon: Icon;
  label: string;
  onClick: () => void;
}): ReactNode {
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size="lg"
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Picture size={19} stroke={1.7} />
    </ActionIcon>
  );
}
