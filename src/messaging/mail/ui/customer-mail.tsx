import { Stack, UnstyledButton } from '@mantine/core';
import { IconMail } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { MailSummary } from './mail-summary.tsx';
import classes from './mail.module.css';

const rowsPerPage = 10;

/** The mail from and to a customer's address, each line leading into the client. */
export function CustomerMail({ customerId }: { customerId: string }): ReactNode {
  const { t } = useTranslation('mail');
  const [page, setPage] = useState(1);
  const query = useQuery(
    api.mail.list.queryOptions({
      input: { customerId, page, rowsPerPage },
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <Loaded query={query}>
      {({ data, totalCount }) =>
        totalCount === 0 ? (
          <EmptyState icon={IconMail} title={t('customerEmpty')} />
        ) : (
          <Stack>
            <ul className={classes.lines}>
              {data.map((mail) => (
                <li key={mail.id} className={classes.line}>
                  <UnstyledButton
                    className={classes.summary}
                    renderRoot={(root) => (
                      <Link
                        {...root}
                        to="/email"
                        search={{ folder: mail.folderId, open: mail.id }}
                      />
                    )}
                  >
                    <MailSummary mail={mail} />
                  </UnstyledButton>
                </li>
              ))}
            </ul>
            <PageSteps page={page} pages={Math.ceil(totalCount / rowsPerPage)} onChange={setPage} />
          </Stack>
        )
      }
    </Loaded>
  );
}
