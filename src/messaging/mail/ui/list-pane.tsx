import { Button, Checkbox, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { IconInbox } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { SearchField } from '#kit/list/search-field.tsx';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { type Folder, type Mailbox, type MailLine, mailPageSize } from '../schemas.ts';
import { MailActions } from './mail-actions.tsx';
import { MailSummary } from './mail-summary.tsx';
import { useMailPlace } from './use-mail-place.ts';
import classes from './mail.module.css';

const filters = ['all', 'unread', 'flagged'] as const;

type Props = { mailbox: Mailbox; folder: Folder; header: ReactNode };

export function ListPane({ mailbox, folder, header }: Props): ReactNode {
  const { t } = useTranslation(['mail', 'kit']);
  const mayEdit = useSession().can('email.edit');
  const [{ open, page, searchText, only }, go] = useMailPlace();
  const [ticked, setTicked] = useState<string[]>([]);
  const isEverywhere = searchText !== '' && folder.role !== 'trash' && folder.role !== 'junk';
  const query = useQuery(
    api.mail.list.queryOptions({
      input: {
        accountId: mailbox.id,
        folderId: isEverywhere ? undefined : folder.id,
        page,
        searchText,
        only,
      },
      placeholderData: keepPreviousData,
    }),
  );
  const { data: mails = [], totalCount = 0 } = query.data ?? {};
  const chosen = mails.filter(({ id }) => ticked.includes(id));
  const toggle = ({ id }: MailLine): void =>
    setTicked(ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id]);

  return (
    <section className={classes.pane} aria-label={t('listLabel')}>
      <Stack gap="xs" className={classes.bar}>
        {header}
        <div className={classes.search}>
          <SearchField
            value={searchText}
            onChange={(text) =>
              go({ searchText: text || undefined, page: undefined }, { replace: true })
            }
          />
        </div>
        {isEverywhere && (
          <Text size="xs" c="dimmed">
            {t('searchedEverywhere')}
          </Text>
        )}
        <Group gap="xs" wrap="nowrap" mih={34}>
          {mayEdit && (
            <Checkbox
              aria-label={t('selectAll')}
              disabled={mails.length === 0}
              checked={chosen.length > 0}
              indeterminate={chosen.length > 0 && chosen.length < mails.length}
              onChange={() => setTicked(chosen.length > 0 ? [] : mails.map(({ id }) => id))}
            />
          )}
          {chosen.length > 0 ? (
            <>
              <Text size="sm" flex={1} truncate>
                {t('selected', { number: chosen.length })}
              </Text>
              <MailActions
                mails={chosen}
                folders={mailbox.folders}
                onGone={() => {
                  if (open && ticked.includes(open)) go({ open: undefined });
                  setTicked([]);
                }}
              />
            </>
          ) : (
            <Group gap={2} ml="auto" role="group" aria-label={t('filter')} wrap="nowrap">
              {filters.map((name) => (
                <Button
                  key={name}
                  size="compact-sm"
                  color="gray"
                  variant={name === (only ?? 'all') ? 'light' : 'subtle'}
                  aria-pressed={name === (only ?? 'all')}
                  onClick={() => go({ only: name === 'all' ? undefined : name, page: undefined })}
                >
                  {t(`filters.${name}`)}
                </Button>
              ))}
            </Group>
          )}
        </Group>
      </Stack>
      <Loaded query={query}>
        {() =>
          mails.length === 0 ? (
            <EmptyState
              icon={IconInbox}
              title={t(searchText || only ? 'kit:list.noMatch' : 'emptyFolder')}
            />
          ) : (
            <ul key={page} className={classes.lines}>
              {mails.map((mail) => (
                <li
                  key={mail.id}
                  className={classes.line}
                  data-open={mail.id === open || undefined}
                >
                  {mayEdit && (
                    <label className={classes.tick}>
                      <Checkbox
                        aria-label={t('select', { subject: mail.subject || t('noSubject') })}
                        checked={ticked.includes(mail.id)}
                        onChange={() => toggle(mail)}
                      />
                    </label>
                  )}
                  <UnstyledButton
                    className={classes.summary}
                    aria-current={mail.id === open || undefined}
                    onClick={() => go({ open: mail.id })}
                  >
                    <MailSummary mail={mail} />
                  </UnstyledButton>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {(totalCount > mailPageSize || page > 1) && (
        <Group justify="center" p="xs" flex="none">
          <PageSteps
            page={page}
            pages={Math.max(1, Math.ceil(totalCount / mailPageSize))}
            onChange={(next) => go({ page: next })}
          />
        </Group>
      )}
    </section>
  );
}
