import { Button, Chip, FileButton, Group, Text } from '@mantine/core';
import { type DragEvent, type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#kit/page/panel.tsx';
import { type ImportKind, largestImportMegabytes } from '../schemas.ts';
import classes from './imports.module.css';

type Props = {
  kinds: readonly ImportKind[];
  kind: ImportKind;
  file?: File;
  onKind: (kind: ImportKind) => void;
  onFile: (file: File) => void;
};

export function FilePanel({ kinds, kind, file, onKind, onFile }: Props): ReactNode {
  const { t } = useTranslation('imports');
  const forget = useRef<() => void>(null);

  function take(chosen: File | null | undefined): void {
    if (chosen) onFile(chosen);
    // Otherwise the same file, once corrected, could not be chosen again.
    forget.current?.();
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  }

  return (
    <Panel title={t('what')}>
      <Group gap="xs" role="radiogroup" aria-label={t('what')}>
        {kinds.map((each) => (
          <Chip
            key={each}
            type="radio"
            name="kind"
            checked={each === kind}
            onChange={() => onKind(each)}
          >
            {t(`kinds.${each}`)}
          </Chip>
        ))}
      </Group>
      <Text size="sm" c="dimmed">
        {t(`hints.${kind}`)}
      </Text>
      <div className={classes.drop} onDragOver={(event) => event.preventDefault()} onDrop={drop}>
        <Text size="sm" fw={file ? 550 : undefined}>
          {file?.name ?? t('drop', { maximum: largestImportMegabytes })}
        </Text>
        <FileButton
          resetRef={forget}
          accept=".csv,.tsv,.txt,.xlsx,.vcf"
          inputProps={{ 'aria-label': t('choose') }}
          onChange={take}
        >
          {(props) => (
            <Button {...props} variant={file ? 'default' : undefined}>
              {t(file ? 'chooseOther' : 'choose')}
            </Button>
          )}
        </FileButton>
      </div>
    </Panel>
  );
}
