import { Button, FileButton, Group, Input, Stack } from '@mantine/core';
import { IconPhoto, IconRotateClockwise, IconTrash, IconUpload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { largestUploadBytes } from '#core/images.ts';
import { toFailure } from '#kit/api/failure.ts';
import { imageUrl } from '#kit/api/image-url.ts';
import { refreshShown } from '#kit/api/query-client.ts';
import { confirm } from '#kit/page/confirm.tsx';
import classes from './image-field.module.css';

type Props = {
  label: string;
  imageId: string | null;
  round?: boolean;
  readOnly?: boolean;
  onUpload: (file: File) => Promise<unknown>;
  onRotate?: () => Promise<unknown>;
  onDelete: () => Promise<unknown>;
};

export const acceptedImages = 'image/jpeg,image/png,image/webp,image/gif,image/avif';

/** A record's picture. Each action is saved at once, apart from any form around it. */
export function ImageField({
  label,
  imageId,
  round,
  readOnly,
  onUpload,
  onRotate,
  onDelete,
}: Props): ReactNode {
  const { t } = useTranslation(['kit', 'core']);
  const resetPicker = useRef<() => void>(null);
  const [error, setError] = useState<string | null>(null);
  const action = useMutation({
    mutationFn: (work: () => Promise<unknown>) => work().then(() => refreshShown()),
    onMutate: () => setError(null),
    onError: (thrown) => setError(toFailure(thrown).fields.file ?? toFailure(thrown).message),
  });

  function upload(file: File | null): void {
    resetPicker.current?.();
    if (file && file.size > largestUploadBytes) setError(t('core:validation.imageSize'));
    else if (file) action.mutate(() => onUpload(file));
  }

  async function remove(): Promise<void> {
    const question = {
      title: t('image.removeQuestion'),
      text: t('image.removeText'),
      confirm: t('image.remove'),
    };
    if (await confirm(question)) action.mutate(onDelete);
  }

  const button = { variant: 'default', size: 'xs', disabled: action.isPending };
  return (
    <Group role="group" aria-label={label} wrap="nowrap">
      <div className={classes.frame} data-round={round || undefined}>
        {imageId ? (
          <img src={imageUrl(imageId)} alt={label} />
        ) : (
          <IconPhoto size={28} stroke={1.4} />
        )}
      </div>
      <Stack gap={6}>
        <Input.Label labelElement="div">{label}</Input.Label>
        {!readOnly && (
          <Group gap="xs">
            <FileButton accept={acceptedImages} resetRef={resetPicker} onChange={upload}>
              {(props) => (
                <Button
                  {...button}
                  {...props}
                  loading={action.isPending}
                  leftSection={<IconUpload size={14} />}
                >
                  {t('image.upload')}
                </Button>
              )}
            </FileButton>
            {imageId && onRotate && (
              <Button
                {...button}
                leftSection={<IconRotateClockwise size={14} />}
                onClick={() => action.mutate(onRotate)}
              >
                {t('image.rotate')}
              </Button>
            )}
            {imageId && (
              <Button
                {...button}
                leftSection={<IconTrash size={14} />}
                onClick={() => void remove()}
              >
                {t('image.remove')}
              </Button>
            )}
          </Group>
        )}
        {error && <Input.Error role="alert">{error}</Input.Error>}
      </Stack>
    </Group>
  );
}
