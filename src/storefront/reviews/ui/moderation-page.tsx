import {
  Alert,
  Badge,
  Button,
  Group,
  SegmentedControl,
  Stack,
  Text,
  Textarea,
} from '@mantine/core';
import { IconStar } from '@tabler/icons-react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { api, client } from '#kit/api/api.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { EmptyState } from '#kit/page/empty-state.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { Page } from '#kit/page/page.tsx';
import { useAction } from '#kit/page/use-action.ts';
import { useUrlState } from '#kit/page/use-url-state.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { type Moderation, type Review, reviewStatuses } from '../schemas.ts';
import { Stars } from './stars.tsx';
import classes from './reviews.module.css';

const rowsPerPage = 10;
const statusSchema = z.enum(reviewStatuses).catch('pending');
const stateSchema = z.object({
  status: statusSchema,
  page: z.coerce.number().int().min(1).catch(1),
});

export function ModerationPage(): ReactNode {
  const { t } = useTranslation('reviews');
  const { company } = useSession();
  const [{ status, page }, setState] = useUrlState(stateSchema);
  const query = useQuery(
    api.reviews.list.queryOptions({
      input: { status, page, rowsPerPage },
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <Page narrow title={t('title')} description={t('moderation.description')}>
      {!company.showRanking && <Alert color="yellow">{t('moderation.off')}</Alert>}
      <SegmentedControl
        value={status}
        data={reviewStatuses.map((value) => ({ value, label: t(`statuses.${value}`) }))}
        onChange={(value) => setState({ status: statusSchema.parse(value), page: 1 })}
      />
      <Loaded query={query}>
        {({ data, totalCount }) => (
          <>
            {data.length === 0 && (
              <EmptyState
                icon={IconStar}
                title={t('moderation.none')}
                text={t('moderation.noneText')}
              />
            )}
            {data.map((review) => (
              <ReviewCard key={review.id} review={review} />
            ))}
            <PageSteps
              page={page}
              pages={Math.ceil(totalCount / rowsPerPage)}
              onChange={(next) => setState({ page: next })}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function ReviewCard({ review }: { review: Review }): ReactNode {
  const { t } = useTranslation(['reviews', 'kit']);
  const { can } = useSession();
  const localTime = useLocalTime();
  const action = useAction();
  const [draft, setDraft] = useState<string>();
  const { id, status, updatedAt, reply } = review;
  const name = review.customerName ?? t('anonymous');
  const change = (changes: Partial<Moderation>): void =>
    action.run(async () => {
      await client.reviews.moderate({ id, updatedAt, reply: draft, ...changes });
      setDraft(undefined);
    });
  return (
    <Stack component="article" aria-label={name} className="surface" p="md" gap="xs">
      <Group justify="space-between">
        <Text fw={600}>{name}</Text>
        <Stars rating={review.rating} />
      </Group>
      {review.comment && <p className={classes.words}>{review.comment}</p>}
      <Text size="sm" c="dimmed">
        {review.subject} · {localTime(review.createdAt, 'date')} ·{' '}
        {t('moderation.shownAs', { name: review.authorName ?? t('anonymous') })}
      </Text>
      {review.isKeptPrivate && <Badge color="gray">{t('moderation.private')}</Badge>}
      {draft === undefined ? (
        reply && <p className={classes.reply}>{t('ourReply', { reply })}</p>
      ) : (
        <Textarea
          autosize
          minRows={2}
          maxLength={2000}
          label={t('moderation.replyLabel')}
          value={draft}
          onChange={(event) => setDraft(event.currentTarget.value)}
        />
      )}
      {can('company.edit') && (
        <Group gap="xs">
          {status !== 'published' && (
            <Button loading={action.isBusy} onClick={() => change({ status: 'published' })}>
              {t('moderation.publish')}
            </Button>
          )}
          {status !== 'hidden' && (
            <Button
              variant="default"
              disabled={action.isBusy}
              onClick={() => change({ status: 'hidden' })}
            >
              {t('moderation.hide')}
            </Button>
          )}
          <Button
            variant="subtle"
            disabled={action.isBusy}
            onClick={() => (draft === undefined ? setDraft(reply ?? '') : change({}))}
          >
            {draft === undefined ? t('moderation.reply') : t('kit:save')}
          </Button>
        </Group>
      )}
    </Stack>
  );
}
