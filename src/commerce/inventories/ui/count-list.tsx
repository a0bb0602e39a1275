import { Button, SegmentedControl, Text, TextInput } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconBarcode } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useQuantity } from '#catalogue/products/ui/use-quantity.ts';
import { ProductSelect } from '#commerce/stock/ui/parts.tsx';
import { fold } from '#core/text.ts';
import { toFailure } from '#kit/api/failure.ts';
import { useScanner } from '#kit/form/use-scanner.ts';
import { toastFailure, toastProblem } from '#kit/page/toasts.ts';
import type { Inventory, InventoryLine } from '../schemas.ts';
import { CountRow } from './count-row.tsx';
import type { Counting } from './use-counting.ts';

const views = {
  all: () => true,
  open: (line: InventoryLine) => line.countedQuantity === null,
  variance: (line: InventoryLine) => Boolean(line.variance),
};
const pageSize = 50;

/** Without `counting` it is only read. */
export function CountList({
  inventory,
  counting,
}: {
  inventory: Inventory;
  counting?: Counting;
}): ReactNode {
  const { t } = useTranslation(['inventories', 'kit']);
  const amount = useQuantity();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [view, setView] = useState<keyof typeof views>('all');
  const [limit, setLimit] = useState(pageSize);
  const [outcome, setOutcome] = useState<{ scanned?: string; error?: string }>({});
  const lines = inventory.lines
    .filter(views[view])
    .filter(({ name, barcode }) => fold(`${name} ${barcode ?? ''}`).includes(fold(text)));

  // A scanner is a keyboard: unless another field has the focus, what it types belongs here.
  useWindowEvent('keydown', ({ key, target, ctrlKey, metaKey }) => {
    const isTyping =
      target instanceof Element && target.matches('textarea, input:not([type=radio])');
    if (counting && !isTyping && !ctrlKey && !metaKey && /^\S$/.test(key)) field.current?.focus();
  });

  async function scan(barcode: string): Promise<void> {
    const isSearch =
      lines.length > 0 &&
      !inventory.lines.some((line) => line.barcode === barcode) &&
      /\D/.test(barcode);
    if (!counting || !barcode || isSearch) return;
    setText('');
    try {
      const { name, countedQuantity, unit } = await counting.scan(barcode);
      setOutcome({ scanned: t('scanned', { name, quantity: amount(countedQuantity ?? 0, unit) }) });
    } catch (error) {
      const { fields, message } = toFailure(error);
      setOutcome({ error: `${barcode}: ${fields.barcode ?? message}` });
      // The next scan replaces that line, perhaps before anyone has looked up.
      toastProblem(t('notScanned', { barcode }));
    }
  }
  useScanner((code) => void scan(code));

  const label = t(counting ? 'scan' : 'kit:list.search');
  return (
    <>
      <TextInput
        ref={field}
        data-takes-scans
        aria-label={label}
        placeholder={label}
        autoComplete="off"
        leftSection={<IconBarcode size={18} />}
        value={text}
        error={outcome.error}
        description={outcome.scanned}
        descriptionProps={{ role: 'status', size: 'md' }}
        onChange={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && void scan(event.currentTarget.value.trim())}
      />
      <SegmentedControl
        data={(['all', 'open', 'variance'] as const).map((value) => ({
          value,
          label: t(`views.${value}`),
        }))}
        value={view}
        onChange={setView}
      />
      <div>
        {lines.slice(0, limit).map((line) => (
          <CountRow key={line.productId} line={line} counting={counting} />
        ))}
        {lines.length === 0 && (
          <Text size="sm" c="dimmed" ta="center" py="md">
            {t('kit:list.noMatch')}
          </Text>
        )}
      </div>
      {lines.length > limit && (
        <Button variant="default" onClick={() => setLimit(limit + pageSize)}>
          {t('showMore')}
        </Button>
      )}
      {counting && (
        <ProductSelect
          key={inventory.lineCount}
          label={t('addProduct')}
          except={inventory.lines.map((line) => line.productId)}
          onChange={(productId) =>
            productId && void counting.count({ productId }).catch(toastFailure)
          }
        />
      )}
    </>
  );
}
