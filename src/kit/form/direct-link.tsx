import { Anchor, Input } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** The address of something that no public list shows. It is a link, so that it works in a read-only form too. */
export function DirectLink({ url }: { url: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Input.Wrapper label={t('directLink')} labelElement="div">
      <Anchor
        display="block"
        size="sm"
        underline="always"
        href={url}
        target="_blank"
        style={{ overflowWrap: 'anywhere' }}
      >
        {url}
      </Anchor>
    </Input.Wrapper>
  );
}
