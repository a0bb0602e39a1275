import { Anchor, Button, Group, Image, Stack, Text, Textarea } from '@mantine/core';
import { IconCopy, IconDownload } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';
import { Panel } from '#kit/page/panel.tsx';
import { toastSaved } from '#kit/page/toasts.ts';
import { useSession } from '#kit/session/use-session.ts';
import { embedCode } from '../rules/embed-code.ts';
import type { PageSettings } from '../schemas.ts';

export function SharePanel({
  settings: { bookingUrl, slug },
  withoutEmbed,
}: {
  settings: Pick<PageSettings, 'bookingUrl' | 'slug'>;
  withoutEmbed?: boolean;
}): ReactNode {
  const { t } = useTranslation('page-settings');
  const { company } = useSession();
  const { data: code } = useQuery(api.pageSettings.qrCode.queryOptions());
  const embed = embedCode(bookingUrl, company.name);
  // The clipboard is missing on plain http, where the text is selected by hand.
  const copy = (label: string, text: string): ReactNode =>
    isSecureContext && (
      <Button
        variant="default"
        leftSection={<IconCopy size={16} />}
        onClick={() =>
          void navigator.clipboard.writeText(text).then(() => toastSaved(t('share.copied')))
        }
      >
        {label}
      </Button>
    );
  return (
    <Panel title={t('share.title')}>
      <Group align="flex-start">
        {code && <Image src={code.svg} alt={t('share.qrCode')} w={132} h={132} radius="md" />}
        <Stack gap="xs" flex="1 1 14rem" miw={0}>
          <Anchor
            underline="always"
            href={bookingUrl}
            target="_blank"
            style={{ overflowWrap: 'anywhere' }}
          >
            {bookingUrl}
          </Anchor>
          <Text size="sm" c="dimmed">
            {t('share.hint')}
          </Text>
          <Group gap="xs">
            {copy(t('share.copyLink'), bookingUrl)}
            {code &&
              (['png', 'svg'] as const).map((kind) => (
                <Button
                  key={kind}
                  component="a"
                  variant="default"
                  leftSection={<IconDownload size={16} />}
                  href={code[kind]}
                  download={`${slug}-qr.${kind}`}
                >
                  QR ({kind.toUpperCase()})
                </Button>
              ))}
          </Group>
        </Stack>
      </Group>
      {!withoutEmbed && (
        <>
          <Textarea
            readOnly
            autosize
            label={t('share.embed')}
            description={t('share.embedHint')}
            value={embed}
            styles={{ input: { fontFamily: 'monospace' } }}
            onFocus={(event) => event.currentTarget.select()}
          />
          <Group>{copy(t('share.copyEmbed'), embed)}</Group>
        </>
      )}
    </Panel>
  );
}
