import {
  Button,
  Divider,
  Group,
  Input,
  Progress,
  Rating,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { FailureAlert } from '#kit/form/failure-alert.tsx';
import { useLeaveGuard } from '#kit/form/leave-guard.ts';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { PageSteps } from '#kit/list/page-steps.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { newRatingSchema, type Ratings } from '../schemas.ts';

const rowsPerPage = 10;

export function RatingsTab({ customerId }: { customerId: string }): ReactNode {
  const { t } = useTranslation('customers');
  const { can } = useSession();
  const localTime = useLocalTime();
  const [page, setPage] = useState(1);
  const query = useQuery(
    api.customers.ratings.queryOptions({
      input: { id: customerId, page, rowsPerPage },
      placeholderData: keepPreviousData,
    }),
  );
  return (
    <Loaded query={query}>
      {(ratings) => (
        <>
          <Statistics ratings={ratings} />
          {can('customers.edit') && <RatingForm customerId={customerId} />}
          {ratings.totalCount > 0 && <Divider />}
          {ratings.data.map(({ id, stars, comment, automatic, ratedByName, createdAt }) => (
            <div key={id}>
              <Group gap="xs">
                <Text
                  role="img"
                  aria-label={t('ratings.stars', { count: stars })}
                  c="var(--mantine-color-yellow-text)"
                >
                  {'★'.repeat(stars).padEnd(5, '☆')}
                </Text>
                <Text size="xs" c="dimmed">
                  {automatic ? t('ratings.automatic') : ratedByName} ·{' '}
                  {localTime(createdAt, 'date')}
                </Text>
              </Group>
              {comment && <Text size="sm">{comment}</Text>}
            </div>
          ))}
          <PageSteps
            page={page}
            pages={Math.ceil(ratings.totalCount / rowsPerPage)}
            onChange={setPage}
          />
        </>
      )}
    </Loaded>
  );
}

function Statistics({ ratings: { average, counts, totalCount } }: { ratings: Ratings }): ReactNode {
  const { t } = useTranslation('customers');
  const { language } = useFormat();
  if (average === null)
    return (
      <Text size="sm" c="dimmed">
        {t('ratings.empty')}
      </Text>
    );
  return (
    <Group gap="xl" wrap="nowrap">
      <div>
        <Text fz={36} fw={650} lh={1.1}>
          {average.toLocaleString(language, { minimumFractionDigits: 1 })}
        </Text>
        <Text size="sm" c="dimmed">
          {t('ratings.count', { count: totalCount })}
        </Text>
      </div>
      <Stack gap={2} flex={1} style={{ flexDirection: 'column-reverse' }}>
        {counts.map((count, index) => (
          <Group key={index} gap="xs" wrap="nowrap">
            <Text size="xs" className="numeric">
              {index + 1} ★
            </Text>
            <Progress
              flex={1}
              value={(100 * count) / totalCount}
              aria-label={t('ratings.stars', { count: index + 1 })}
            />
            <Text size="xs" c="dimmed" w={24} className="numeric">
              {count}
            </Text>
          </Group>
        ))}
      </Stack>
    </Group>
  );
}

function RatingForm({ customerId }: { customerId: string }): ReactNode {
  const { t } = useTranslation('customers');
  const blank = { id: customerId, stars: 0, comment: '' };
  const form = useSchemaForm({
    schema: newRatingSchema,
    failureTitle: t('failed.addRating'),
    values: blank,
    async save(values): Promise<void> {
      await client.customers.addRating(values);
      form.setValues(blank);
    },
  });
  useLeaveGuard(form);
  return (
    <form noValidate onSubmit={form.submit}>
      <Stack gap="xs">
        <FailureAlert failure={form.failure} />
        <Input.Wrapper label={t('ratings.new')} labelElement="div" description={t('ratings.hint')}>
          <Rating
            size="lg"
            my={4}
            value={form.values.stars}
            onChange={(stars) => form.set('stars', stars)}
            getSymbolLabel={(count) => t('ratings.stars', { count })}
          />
        </Input.Wrapper>
        <Group gap="xs" align="flex-start">
          <TextInput
            flex="1 1 14rem"
            aria-label={t('ratings.comment')}
            placeholder={t('ratings.comment')}
            {...form.field('comment')}
          />
          <Button
            type="submit"
            flex="none"
            disabled={form.values.stars === 0}
            loading={form.isSaving}
          >
            {t('ratings.add')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
