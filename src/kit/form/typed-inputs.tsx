// Fields that take people's own spelling and give the API's.
import {
  NumberInput,
  type NumberInputProps,
  PasswordInput,
  type PasswordInputProps,
  Text,
  TextInput,
  type TextInputProps,
} from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { currencySymbol, formatAmount, parseMoney } from '#core/money.ts';
import { formatPhone } from '#core/phone.ts';
import { parseWallTime } from '#core/time/parse-wall-time.ts';
import { useFormat } from '#kit/language/use-format.ts';

type Props<Value> = Omit<TextInputProps, 'value' | 'onChange'> & {
  value?: Value | string;
  onChange: (value: Value | string) => void;
};

/** Shows the tidy form of its value, except while being typed in. What cannot be read is passed on as typed. */
function TypedInput<Value>({
  value,
  onChange,
  shown,
  parse,
  ...props
}: Props<Value> & { shown: string; parse: (text: string) => Value | null }): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextInput
      {...props}
      autoComplete="off"
      value={typed ?? (value === undefined ? '' : shown)}
      onChange={({ currentTarget: { value: text } }) => {
        setTyped(text);
        onChange(parse(text) ?? text);
      }}
      onBlur={() => setTyped(null)}
    />
  );
}

/** Its value is in minor units. */
export function MoneyInput({
  currency,
  ...props
}: Props<number> & { currency: string }): ReactNode {
  const { language } = useFormat();
  const shown =
    typeof props.value === 'number'
      ? formatAmount(props.value, currency, language)
      : (props.value ?? '');
  return (
    <TypedInput
      {...props}
      inputMode="decimal"
      onFocus={(event) => event.currentTarget.select()}
      shown={shown}
      parse={(text) => parseMoney(text, currency)}
      {...unit(currencySymbol(currency, language))}
    />
  );
}

export function PhoneInput(props: Props<string>): ReactNode {
  return (
    <TypedInput
      {...props}
      type="tel"
      shown={formatPhone(props.value ?? '')}
      parse={(text) => text}
    />
  );
}

/** Takes `9`, `930`, `9:30` or `2.30 pm`, and gives `HH:mm`. */
export function WallTimeInput({ isEnd, ...props }: Props<string> & { isEnd?: boolean }): ReactNode {
  const format = useFormat();
  const value = props.value ?? '';
  const isTime = /^([01]\d|2[0-3]):[0-5]\d$/.test(value);
  function parse(text: string): string | null {
    const time = parseWallTime(text);
    return isEnd && time === '00:00' ? '24:00' : time;
  }
  return (
    <TypedInput
      {...props}
      shown={isTime ? format.wall(`2000-01-01T${value}`, 'time') : value}
      parse={parse}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

export function QuantityInput({
  unit: name,
  ...props
}: NumberInputProps & { unit: string }): ReactNode {
  const { language } = useFormat();
  const decimalSeparator = (1.5).toLocaleString(language).charAt(1);
  return (
    <NumberInput
      allowNegative={false}
      // Even for whole numbers: dropping the mark would turn 1,5 into 15. The schema refuses it.
      allowDecimal
      decimalSeparator={decimalSeparator}
      // 150% is a slip for 15%, and must be refused rather than become 100%.
      clampBehavior={name === '%' ? 'none' : 'blur'}
      {...props}
      {...unit(name)}
    />
  );
}

export function PasswordField(props: PasswordInputProps): ReactNode {
  const { t } = useTranslation();
  return (
    <PasswordInput
      {...props}
      aria-invalid={Boolean(props.error)}
      visibilityToggleButtonProps={{ 'aria-label': t('form.showPassword'), tabIndex: 0 }}
    />
  );
}

function unit(
  name: string,
): Pick<TextInputProps, 'rightSection' | 'rightSectionWidth' | 'rightSectionPointerEvents'> {
  return {
    rightSection: (
      <Text size="sm" c="dimmed">
        {name}
      </Text>
    ),
    rightSectionWidth: 24 + name.length * 8,
    rightSectionPointerEvents: 'none',
  };
}
