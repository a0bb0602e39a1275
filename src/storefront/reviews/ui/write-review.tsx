import { Button, Textarea, TextInput } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import { Form, Problem } from '#storefront/booking/ui/actions.tsx';
import { Outcome } from '#storefront/booking/ui/outcome.tsx';
import { Step } from '#storefront/booking/ui/step.tsx';
import { goTo, useAddress } from '#storefront/booking/ui/use-address.ts';
import type { ViewProps } from '#storefront/booking/ui/view.ts';
import type { OwnReview, OwnReviewQuery } from '../schemas.ts';
import { StarInput, Stars } from './stars.tsx';

export function WriteReview({ slug, token }: ViewProps): ReactNode {
  const of = useAddress().searchParams.get('of') === 'seat' ? 'seat' : 'visit';
  const query = useQuery(
    api.publicReviews.own.queryOptions({ input: { slug, token, of }, gcTime: 0 }),
  );
  return (
    <Loaded query={query}>{(own) => <ReviewForm {...own} target={{ slug, token, of }} />}</Loaded>
  );
}

function ReviewForm({
  subject,
  review,
  target,
}: OwnReview & { target: OwnReviewQuery }): ReactNode {
  const { t } = useTranslation('reviews');
  const [rating, setRating] = useState(review?.rating ?? 0);
  const [comment, setComment] = useState(review?.comment ?? '');
  const [authorName, setAuthorName] = useState(review?.authorName ?? '');
  const save = useMutation({
    mutationFn: () => client.publicReviews.write({ ...target, rating, comment, authorName }),
  });
  const back = (): void => goTo(`/book/${target.slug}/${target.of}/${target.token}`);

  if (save.isSuccess)
    return (
      <>
        <Outcome is="on" />
        <Step title={t('write.thanks')} chosen={t('write.moderated')}>
          <Stars rating={rating} />
        </Step>
      </>
    );
  return (
    <Step title={t('write.title')} chosen={subject} onBack={back}>
      <Form isBusy={save.isPending} onSubmit={save.mutate}>
        <StarInput value={rating} onChange={setRating} />
        <Textarea
          size="md"
          rows={4}
          maxLength={2000}
          label={t('write.comment')}
          value={comment}
          onChange={(event) => setComment(event.currentTarget.value)}
        />
        <TextInput
          size="md"
          maxLength={60}
          label={t('write.name')}
          description={t('write.nameHint')}
          value={authorName}
          onChange={(event) => setAuthorName(event.currentTarget.value)}
        />
        <Problem error={save.error} />
        <Button type="submit" size="lg" disabled={rating === 0} loading={save.isPending}>
          {t('write.submit')}
        </Button>
      </Form>
    </Step>
  );
}
