import { Badge, Button, Checkbox, Group, Stack, Text, Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { FailureAlert } from '#kit/form/failure-alert.tsx';
import { useLeaveGuard } from '#kit/form/leave-guard.ts';
import { useSchemaForm } from '#kit/form/use-schema-form.ts';
import { DeleteButton } from '#kit/page/delete-button.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import { type Comment, newCommentSchema } from '../schemas.ts';

export function CommentsTab({ customerId }: { customerId: string }): ReactNode {
  const { t } = useTranslation('customers');
  const mayWrite = useSession().can('customers.edit');
  const query = useQuery(api.customers.comments.queryOptions({ input: { id: customerId } }));
  const [replyingTo, setReplyingTo] = useState<string | null>(null);
  return (
    <>
      {mayWrite && <CommentForm customerId={customerId} />}
      <Loaded query={query}>
        {({ data }) =>
          data.length === 0 ? (
            <Text c="dimmed" size="sm">
              {t('comments.empty')}
            </Text>
          ) : (
            data
              .filter(({ parentId }) => parentId === null)
              .toReversed()
              .map((thread) => (
                <Stack key={thread.id} className="surface" p="sm" gap="sm">
                  <Entry customerId={customerId} comment={thread} />
                  <Stack pl="lg" gap="sm">
                    {data
                      .filter(({ parentId }) => parentId === thread.id)
                      .map((reply) => (
                        <Entry key={reply.id} customerId={customerId} comment={reply} />
                      ))}
                    {replyingTo === thread.id ? (
                      <CommentForm
                        customerId={customerId}
                        parentId={thread.id}
                        onSent={() => setReplyingTo(null)}
                      />
                    ) : (
                      mayWrite && (
                        <Button
                          variant="subtle"
                          size="compact-sm"
                          mr="auto"
                          onClick={() => setReplyingTo(thread.id)}
                        >
                          {t('comments.reply')}
                        </Button>
                      )
                    )}
                  </Stack>
                </Stack>
              ))
          )
        }
      </Loaded>
    </>
  );
}

function Entry({ customerId, comment }: { customerId: string; comment: Comment }): ReactNode {
  const { t } = useTranslation('customers');
  const { user, can } = useSession();
  const localTime = useLocalTime();

  return (
    <article>
      <Group gap="xs">
        <Text size="sm" fw={600}>
          {comment.authorName}
        </Text>
        <Text size="xs" c="dimmed">
          {localTime(comment.createdAt, 'dateTime')}
        </Text>
        {comment.private && <Badge color="gray">{t('comments.private')}</Badge>}
        {can('customers.edit') && (user.admin || user.id === comment.authorId) && (
          <DeleteButton
            question={t('comments.deleteQuestion')}
            consequence={t('comments.deleteConsequence')}
            failed={t('failed.deleteComment')}
            onDelete={() =>
              client.customers.deleteComment({ id: customerId, commentId: comment.id })
            }
          />
        )}
      </Group>
      <Text size="sm" style={{ whiteSpace: 'pre-wrap' }}>
        {comment.text}
      </Text>
    </article>
  );
}

function CommentForm({
  customerId,
  parentId,
  onSent,
}: {
  customerId: string;
  parentId?: string;
  onSent?: () => void;
}): ReactNode {
  const { t } = useTranslation('customers');
  const blank = { id: customerId, parentId, text: '', private: false };
  const form = useSchemaForm({
    schema: newCommentSchema,
    failureTitle: t('failed.addComment'),
    values: blank,
    async save(values): Promise<void> {
      await client.customers.addComment(values);
      form.setValues(blank);
    },
    onSaved: onSent,
  });
  useLeaveGuard(form);
  return (
    <form noValidate onSubmit={form.submit}>
      <Stack gap="xs">
        <FailureAlert failure={form.failure} />
        <Textarea
          autosize
          minRows={2}
          autoFocus={parentId !== undefined}
          label={t(parentId ? 'comments.yourReply' : 'comments.new')}
          {...form.field('text')}
        />
        <Group justify="space-between">
          <Checkbox label={t('comments.keepPrivate')} {...form.toggle('private')} />
          <Button type="submit" size="xs" loading={form.isSaving}>
            {t(parentId ? 'comments.sendReply' : 'comments.add')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
