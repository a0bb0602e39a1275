import { TextInput, type TextInputProps } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';

export function SearchField({
  value,
  onChange,
  ...size
}: Pick<TextInputProps, 'flex' | 'maw'> & {
  value: string;
  onChange: (text: string) => void;
}): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState<string | null>(null);
  const report = useDebouncedCallback(onChange, 200);
  return (
    <TextInput
      type="search"
      aria-label={t('list.search')}
      placeholder={t('list.search')}
      leftSection={<IconSearch size={16} />}
      w={{ base: '100%', sm: 320 }}
      {...size}
      maxLength={200}
      value={typed ?? value}
      onChange={(event) => {
        setTyped(event.currentTarget.value);
        report(event.currentTarget.value);
      }}
      onBlur={() => {
        report.flush();
        setTyped(null);
      }}
    />
  );
}
