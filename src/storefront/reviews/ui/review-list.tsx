import { Button } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '#kit/api/api.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Step } from '#storefront/booking/ui/step.tsx';
import type { ViewProps } from '#storefront/booking/ui/view.ts';
import type { PublicReviews } from '../schemas.ts';
import { Stars } from './stars.tsx';
import page from '#storefront/booking/ui/booking.module.css';
import parts from '#storefront/booking/ui/parts.module.css';
import classes from './reviews.module.css';

export function ReviewsPage({ slug }: ViewProps): ReactNode {
  const { t } = useTranslation('reviews');
  return (
    <Step title={t('title')} chosen={t('verified')}>
      <ReviewList slug={slug} />
    </Step>
  );
}

/** The company's published reviews, or one event's. */
export function ReviewList({ slug, event }: { slug: string; event?: string }): ReactNode {
  const { t } = useTranslation('reviews');
  const format = useFormat();
  const query = useInfiniteQuery({
    queryKey: ['public-reviews', slug, event],
    queryFn: ({ pageParam }) => client.publicReviews.list({ slug, event, page: pageParam }),
    initialPageParam: 1,
    getNextPageParam: (last: PublicReviews, pages) =>
      pages.flatMap(({ data }) => data).length < last.totalCount ? pages.length + 1 : undefined,
  });
  return (
    <Loaded query={query}>
      {({ pages }) => {
        const { average = null, totalCount = 0 } = pages[0] ?? {};
        if (average === null) return <p className={page.hint}>{t('none')}</p>;
        return (
          <>
            <div className={parts.row}>
              <strong>
                {t('average', {
                  average: average.toLocaleString(format.language, { minimumFractionDigits: 1 }),
                  count: totalCount,
                })}
              </strong>
              <Stars rating={average} />
            </div>
            {pages
              .flatMap(({ data }) => data)
              .map(({ id, rating, comment, authorName, subject, reply, createdAt }) => (
                <article key={id} className={`surface ${parts.card}`}>
                  <div className={parts.row}>
                    <strong className={classes.words}>{authorName ?? t('anonymous')}</strong>
                    <Stars rating={rating} />
                  </div>
                  {comment && <p className={classes.words}>{comment}</p>}
                  <p className={page.hint}>
                    {subject} · {format.wall(createdAt.slice(0, 10), 'month')}
                  </p>
                  {reply && <p className={classes.reply}>{t('ourReply', { reply })}</p>}
                </article>
              ))}
            {query.hasNextPage && (
              <Button
                size="md"
                variant="default"
                loading={query.isFetchingNextPage}
                onClick={() => void query.fetchNextPage()}
              >
                {t('more')}
              </Button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
