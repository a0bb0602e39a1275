import { ActionIcon, Button, type ButtonProps, Menu } from '@mantine/core';
import { IconDownload, IconUpload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { SpreadsheetFormat } from '#core/schemas.ts';
import { toastFailure } from './toasts.ts';

/** Saves the file that an operation returns. A refusal is a toast. */
function useDownload(): { download: (load: () => Promise<File>) => void; isBusy: boolean } {
  const { t } = useTranslation();
  const { mutate, isPending } = useMutation({
    mutationFn: (load: () => Promise<File>) => load(),
    onError: (error) => toastFailure(error, t('downloadFailed')),
    onSuccess: (file) => {
      const link = document.createElement('a');
      link.href = URL.createObjectURL(file);
      link.download = file.name;
      link.click();
      // Safari reads the address after the click has returned.
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    },
  });
  return { download: mutate, isBusy: isPending };
}

export function DownloadButton({
  load,
  ...props
}: ButtonProps & { load: () => Promise<File> }): ReactElement {
  const { download, isBusy } = useDownload();
  return (
    <Button
      variant="default"
      leftSection={<IconDownload size={16} />}
      loading={isBusy}
      onClick={() => download(load)}
      {...props}
    />
  );
}

export function ExportMenu({
  of,
  isIcon = Boolean(of),
  load,
}: {
  /** What it exports, where a page has several. The button is then an icon. */
  of?: string;
  isIcon?: boolean;
  load: (format: SpreadsheetFormat) => Promise<File>;
}): ReactElement {
  const { t } = useTranslation();
  const { download, isBusy } = useDownload();
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        {isIcon ? (
          <ActionIcon aria-label={[t('export'), of].filter(Boolean).join(': ')} loading={isBusy}>
            <IconDownload size={18} />
          </ActionIcon>
        ) : (
          <Button variant="default" leftSection={<IconDownload size={16} />} loading={isBusy}>
            {t('export')}
          </Button>
        )}
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item onClick={() => download(() => load('xlsx'))}>Excel (XLSX)</Menu.Item>
        <Menu.Item onClick={() => download(() => load('csv'))}>CSV</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

export function ImportLink({ kind, isIcon }: { kind: string; isIcon: boolean }): ReactElement {
  const { t } = useTranslation();
  const link = (props: object): ReactElement => (
    <Link {...props} to="/company/import" search={{ kind }} />
  );
  return isIcon ? (
    <ActionIcon aria-label={t('import')} renderRoot={link}>
      <IconUpload size={18} />
    </ActionIcon>
  ) : (
    <Button variant="default" leftSection={<IconUpload size={16} />} renderRoot={link}>
      {t('import')}
    </Button>
  );
}
