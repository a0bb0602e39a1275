import { Alert, Badge, Button, Group, NumberInput, Select, SimpleGrid, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#kit/page/panel.tsx';
import { type Field, fieldsOfKind, labelOf, repeatableFields } from '../rules/fields.ts';
import { encodings, type Reading } from '../schemas.ts';
import type { Attempt, Choices } from './use-preview.ts';

type Props = { attempt: Attempt; reading: Reading; onChoose: (choices: Choices) => void };

export function ColumnsPanel({ attempt, reading, onChoose }: Props): ReactNode {
  const { t } = useTranslation(['imports', 'core']);
  const { columns, missingFields, format } = reading;
  const unused = columns.filter(({ field, samples }) => !field && samples.length > 0);
  const [isOpen, setOpen] = useState(
    missingFields.length > 0 || (format === 'other' && unused.length > 0),
  );
  const fields: readonly Field[] = fieldsOfKind[attempt.kind];
  const { mapping = {} } = attempt.choices;

  function map(header: string, field: Field | null): void {
    const displaced =
      field && !repeatableFields.includes(field)
        ? columns.filter((column) => column.field === field)
        : [];
    onChoose({
      mapping: {
        ...mapping,
        ...Object.fromEntries(displaced.map((column) => [column.header, null])),
        [header]: field,
      },
    });
  }

  return (
    <Panel
      title={t('columns.title')}
      action={
        <Button variant="default" size="xs" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {t(isOpen ? 'columns.hide' : 'columns.change')}
        </Button>
      }
    >
      <Group gap="xs">
        {format !== 'other' && <Badge color="green">{t(`formats.${format}`)}</Badge>}
        <Text size="sm">
          {t('columns.summary', {
            used: columns.filter(({ field }) => field).length,
            count: columns.length,
          })}{' '}
          {unused.length > 0 &&
            t('columns.unused', { names: unused.map(({ header }) => header).join(', ') })}
        </Text>
      </Group>
      {missingFields.length > 0 && (
        <Alert color="yellow">
          {t('core:errors.IMPORT_UNCLEAR_columns', {
            names: missingFields.map((field) => t(labelOf(field, attempt.kind))).join(', '),
          })}
        </Alert>
      )}
      {isOpen && (
        <>
          <Layout reading={reading} onChoose={(choices) => onChoose({ ...choices, mapping: {} })} />
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            {columns.map(({ header, field, samples }) => (
              <Select
                key={header}
                label={header}
                description={samples.join(' · ') || '–'}
                descriptionProps={{
                  style: { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
                }}
                placeholder={t('columns.leaveOut')}
                searchable
                value={Object.hasOwn(mapping, header) ? mapping[header] : field}
                data={[
                  { value: '', label: t('columns.leaveOut') },
                  ...fields.map((value) => ({ value, label: t(labelOf(value, attempt.kind)) })),
                ]}
                onChange={(chosen) => map(header, fields.find((value) => value === chosen) ?? null)}
              />
            ))}
          </SimpleGrid>
        </>
      )}
    </Panel>
  );
}

function Layout({
  reading: { sheet, sheets, encoding, headerRow, format },
  onChoose,
}: Omit<Props, 'attempt'>): ReactNode {
  const { t } = useTranslation('imports');
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      {sheets.length > 1 && (
        <Select
          label={t('columns.sheet')}
          data={sheets}
          value={sheet}
          onChange={(name) => onChoose({ sheet: name ?? undefined, headerRow: undefined })}
        />
      )}
      {encoding && (
        <Select
          label={t('columns.encoding')}
          data={encodings.map((value) => ({ value, label: value.toUpperCase() }))}
          value={encoding}
          onChange={(chosen) => onChoose({ encoding: encodings.find((value) => value === chosen) })}
        />
      )}
      {format !== 'vcard' && (
        <NumberInput
          key={sheet}
          label={t('columns.headerRow')}
          min={0}
          allowDecimal={false}
          allowNegative={false}
          defaultValue={headerRow}
          onChange={(line) => typeof line === 'number' && onChoose({ headerRow: line })}
        />
      )}
    </SimpleGrid>
  );
}
