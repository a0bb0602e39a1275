import {
  ActionIcon,
  Alert,
  Button,
  Input,
  NumberInput,
  SegmentedControl,
  Stack,
  Switch,
  Text,
  TextInput,
} from '@mantine/core';
import { IconPlus, IconX } from '@tabler/icons-react';
import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPercent } from '#core/money.ts';
import { api, client } from '#kit/api/api.ts';
import { toFailure } from '#kit/api/failure.ts';
import { FailureAlert } from '#kit/form/failure-alert.tsx';
import { MoneyInput } from '#kit/form/typed-inputs.tsx';
import { type SchemaForm, useSchemaForm } from '#kit/form/use-schema-form.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { Figures } from '#kit/page/figures.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { lineDates, lineTitle } from '../rules/wording.ts';
import {
  billingCurrency,
  type Checkout,
  durations,
  mostLocations,
  type Order,
  orderSchema,
  type Subscription,
} from '../schemas.ts';
import { useWords } from './use-words.ts';

/** The fields of every kind of order. The schema keeps those of the one in hand. */
type Values = {
  kind: Order['kind'];
  months: number;
  locations: number;
  ai: boolean;
  locationNames: string[];
  amount: number;
};
type Props = { kind: Order['kind']; subscription: Subscription; onClose: () => void };
type FieldProps = { form: SchemaForm<Values>; subscription: Subscription };

export function OrderDialog({ kind, subscription, onClose }: Props): ReactNode {
  const { t } = useTranslation(['subscription', 'kit']);
  const { wall } = useFormat();
  const { isActive, isTrial, isActiveAi, endDate, locationsUsed, hasBillingData } = subscription;
  const { locationsAllowed, emailSubscription } = subscription;
  const locationsHeld = Math.max(locationsUsed, locationsAllowed ?? 1);
  const form = useSchemaForm<Values, Checkout>({
    schema: orderSchema,
    values: {
      kind,
      months: 1,
      locations: locationsHeld,
      ai: kind === 'subscribe' && isActiveAi && !isTrial,
      locationNames: [],
      amount: 1000,
    },
    save: (values) => client.subscription.purchase(orderSchema.parse(values)),
    onSaved: ({ url }) => url && location.assign(url),
  });
  const hasAiToBuy =
    kind === 'subscribe' || (kind === 'modify' && subscription.aiDaysLeft < subscription.daysLeft);
  return (
    <Sheet kind="dialog" title={t(`order.titles.${kind}`)} onClose={onClose}>
      <form noValidate onSubmit={form.submit}>
        <SheetBody>
          <Stack>
            <FailureAlert failure={form.failure} />
            {!hasBillingData && (
              <Alert color="yellow" title={t('order.missing')}>
                <Button component={Link} to="/company/billing-legal" variant="default" size="xs">
                  {t('order.toBilling')}
                </Button>
              </Alert>
            )}
            {kind === 'subscribe' && isActive && endDate && (
              <Text size="sm">{t('order.later', { date: wall(endDate, 'date') })}</Text>
            )}
            {kind !== 'modify' && kind !== 'sms' && (
              <Duration form={form} subscription={subscription} />
            )}
            {kind === 'subscribe' && (
              <NumberInput
                label={t('order.locations')}
                description={form.values.locations < locationsHeld && t('order.fewer')}
                hideControls={false}
                min={Math.max(locationsUsed, 1)}
                max={mostLocations}
                allowDecimal={false}
                {...form.field('locations')}
              />
            )}
            {kind === 'modify' && <NewLocations form={form} />}
            {hasAiToBuy && <Switch label={t('plans.ai')} {...form.toggle('ai')} />}
            {kind === 'sms' && (
              <MoneyInput
                data-autofocus
                label={t('order.amount')}
                currency={billingCurrency}
                {...form.field('amount')}
              />
            )}
            <Price values={form.values} />
            {kind === 'subscribe' && emailSubscription.daysLeft <= subscription.daysLeft && (
              <Text size="sm">{t('order.withoutEmail')}</Text>
            )}
            <Text size="xs" c="dimmed">
              {t('order.terms')}
            </Text>
          </Stack>
        </SheetBody>
        <SheetFooter>
          <Button variant="default" onClick={onClose}>
            {t('kit:cancel')}
          </Button>
          <Button type="submit" loading={form.isSaving} disabled={!hasBillingData}>
            {t('order.pay')}
          </Button>
        </SheetFooter>
      </form>
    </Sheet>
  );
}

function Duration({ form, subscription }: FieldProps): ReactNode {
  const { t } = useTranslation('subscription');
  const { language } = useFormat();
  const options = durations.map((months) => {
    const percent = subscription.plans.discounts.find((offer) => offer.months === months)?.percent;
    return {
      value: String(months),
      label: (
        <>
          {t('months', { count: months })}
          {percent ? (
            <Text span display="block" size="xs" fw={650}>
              −{formatPercent(percent, language)}
            </Text>
          ) : null}
        </>
      ),
    };
  });
  return (
    <Input.Wrapper label={t('order.duration')} labelElement="div">
      <SegmentedControl
        fullWidth
        aria-label={t('order.duration')}
        styles={{ label: { height: '100%', alignContent: 'center', paddingInline: 4 } }}
        data={options}
        value={String(form.values.months)}
        onChange={(months) => form.set('months', Number(months))}
      />
    </Input.Wrapper>
  );
}

function NewLocations({ form }: Pick<FieldProps, 'form'>): ReactNode {
  const { t } = useTranslation('subscription');
  const names = form.values.locationNames;
  return (
    <>
      <Text size="sm">{t('order.modifyHint')}</Text>
      {names.map((_name, index) => (
        <TextInput
          key={index}
          required
          autoFocus
          label={t('order.locationName')}
          {...form.field(`locationNames.${index}`)}
          rightSection={
            <ActionIcon
              size="md"
              aria-label={t('order.removeLocation')}
              onClick={() => form.set('locationNames', names.toSpliced(index, 1))}
            >
              <IconX size={16} />
            </ActionIcon>
          }
        />
      ))}
      <Button
        variant="default"
        mr="auto"
        leftSection={<IconPlus size={16} />}
        onClick={() => form.set('locationNames', [...names, ''])}
      >
        {t('order.addLocation')}
      </Button>
    </>
  );
}

function Price({ values }: { values: Values }): ReactNode {
  const { t } = useTranslation('subscription');
  const words = useWords();
  const { money, language } = useFormat();
  // Names do not change the price, so typing one asks nothing.
  const order = orderSchema.safeParse({
    ...values,
    locationNames: values.locationNames.map(() => '-'),
  }).data;
  const isEmpty = values.kind === 'modify' && !values.ai && values.locationNames.length === 0;
  const { data, error } = useQuery(
    api.subscription.quote.queryOptions({
      input: order && !isEmpty ? order : skipToken,
      placeholderData: keepPreviousData,
    }),
  );
  if (error) {
    const { cause } = toFailure(error);
    return <Alert color="yellow">{cause}</Alert>;
  }
  if (!data || !order || isEmpty) return null;
  const lines = data.lines.map((line) => ({
    label: lineTitle(words, { ...line, note: null }),
    detail: lineDates(line, language),
    value: money(line.amount, billingCurrency),
  }));
  return (
    <Figures
      rows={[
        ...lines,
        { label: t('order.total'), value: money(data.amount, billingCurrency), isTotal: true },
      ]}
    />
  );
}
