import { Button, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { languageName } from '#core/languages.ts';
import { formatPercent } from '#core/money.ts';
import { weekdayName } from '#core/time/format.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { useSession } from '#kit/session/use-session.ts';
import { type Step, stepsOf } from '../rules/steps.ts';
import type { StepProps } from './use-wizard.ts';

export function SummaryStep({ form }: StepProps): ReactNode {
  const { t } = useTranslation(['setup', 'company']);
  const { language, money, wall } = useFormat();
  const { user } = useSession();
  const { values } = form;
  const { company, location, billing, defaultCurrency } = values;
  const time = (text: string): string =>
    text === '24:00' ? text : wall(`2000-01-01T${text}`, 'time');
  const priced = ({ name, price }: { name: string; price: number | string }): string =>
    `${name}, ${money(Number(price), defaultCurrency)}`;

  const contact = [company.name, company.email, company.phone, company.website];
  const defaults = `${languageName(values.defaultLanguage)}, ${defaultCurrency.toUpperCase()}`;
  const vat = `${t('fields.vat')}: ${formatPercent(Number(values.baseVat), language)}`;
  const seller =
    values.billingEntry === 'later'
      ? t('billing.none')
      : `${billing.companyName}, ${billing.taxNumber}`;
  const team = [
    values.showAdminInCalendar ? user.name : t('team.hidden', { name: user.name }),
    ...values.employees.map(({ name, level }) => `${name} (${t(`levels.${level}`)})`),
  ];
  const lines: Partial<Record<Step, string[]>> = {
    basic: [...contact, defaults, vat],
    company: [...contact, seller],
    languages: [values.languages.map(languageName).join(', ')],
    currencies: [values.currencies.join(', ').toUpperCase()],
    defaults: [defaults],
    location: [
      `${location.name}, ${location.address}, ${location.zip} ${location.city}`,
      ...location.openingHours.map(
        ({ weekday, start, end }) =>
          `${weekdayName(weekday, language)} ${time(start)} – ${time(end)}`,
      ),
    ],
    billing: [seller],
    team,
    other: [
      vat,
      `${t('company:fields.stockLevel')}: ${t(`company:stockLevels.${company.stockManagementLevel}`)}`,
      ...team,
    ],
    services: values.services.map(priced),
    events: values.events.map(priced),
  };
  return (
    <Table horizontalSpacing={0} verticalSpacing="sm">
      <Table.Tbody>
        {stepsOf(values).map(
          (step) =>
            lines[step] && (
              <Table.Tr key={step}>
                <Table.Td style={{ overflowWrap: 'anywhere' }}>
                  <Text size="sm" fw={600}>
                    {t(`steps.${step}`)}
                  </Text>
                  <Text size="sm" c="dimmed" style={{ whiteSpace: 'pre-line' }}>
                    {lines[step].filter(Boolean).join('\n') || t('none')}
                  </Text>
                </Table.Td>
                <Table.Td ta="right" valign="top">
                  <Button
                    variant="subtle"
                    size="xs"
                    aria-label={`${t('change')}: ${t(`steps.${step}`)}`}
                    onClick={() => form.go(step)}
                  >
                    {t('change')}
                  </Button>
                </Table.Td>
              </Table.Tr>
            ),
        )}
      </Table.Tbody>
    </Table>
  );
}
