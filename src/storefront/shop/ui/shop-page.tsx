import { Button, Stack, TextInput } from '@mantine/core';
import { IconMinus, IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isPiece } from '#catalogue/products/rules/units.ts';
import { addressOf } from '#core/address.ts';
import { currencySymbol, parseMoney } from '#core/money.ts';
import { api } from '#kit/api/api.ts';
import { RichText } from '#kit/editor/rich-text.tsx';
import { useFormat } from '#kit/language/use-format.ts';
import { Loaded } from '#kit/page/loaded.tsx';
import type { PublicLocation } from '#storefront/booking/schemas.ts';
import { PageLink } from '#storefront/booking/ui/page-link.tsx';
import { Choice, Step } from '#storefront/booking/ui/step.tsx';
import {
  goTo,
  signInAddress,
  useAddress,
  withChoices,
} from '#storefront/booking/ui/use-address.ts';
import type { ViewProps } from '#storefront/booking/ui/view.ts';
import type { Shelf } from '../schemas.ts';
import { OrderForm } from './order-form.tsx';
import { useBasket } from './use-basket.ts';
import shared from '#storefront/booking/ui/booking.module.css';
import classes from './shop.module.css';

export function ShopPage({ slug, company }: ViewProps): ReactNode {
  const { t } = useTranslation('shop');
  const chosen = useAddress().searchParams.get('location');
  const places = company.locations.filter(({ access }) => access !== 'staffOnly');
  const place = places.length === 1 ? places[0] : places.find(({ id }) => id === chosen);
  if (place?.access === 'registeredOnly')
    return (
      <Step title={t('title')}>
        <Button size="lg" component={PageLink} href={signInAddress(slug)}>
          {t('signIn')}
        </Button>
      </Step>
    );
  if (place)
    return (
      <Counter
        key={place.id}
        company={company}
        slug={slug}
        place={place}
        isOnlyPlace={places.length === 1}
      />
    );
  return (
    <Step title={t(places.length > 0 ? 'where' : 'empty')}>
      {places.map((each) => (
        <Choice
          key={each.id}
          title={each.name}
          hint={addressOf(each)}
          onChoose={() => goTo(withChoices({ location: each.id }))}
        />
      ))}
    </Step>
  );
}

type Props = Omit<ViewProps, 'token'> & { place: PublicLocation; isOnlyPlace: boolean };

function Counter({ slug, company, place, isOnlyPlace }: Props): ReactNode {
  const { t } = useTranslation('shop');
  const format = useFormat();
  const isOrdering = useAddress().searchParams.has('details');
  const query = useQuery(api.shop.shelf.queryOptions({ input: { slug, locationId: place.id } }));
  const [{ counts, gift }, setBasket] = useBasket(slug);
  const setGift = (next: typeof gift): void => setBasket({ counts, gift: next });
  const pickUp = t('pickUpAt', { place: `${place.name}, ${addressOf(place)}` });

  return (
    <Loaded query={query}>
      {({ currency, products, sellsGiftCards, payments }) => {
        const countOf = ({ id, most }: Shelf['products'][number]): number =>
          Math.min(counts[id] ?? 0, most);
        const wanted = products.filter(countOf);
        const amount = sellsGiftCards ? (parseMoney(gift.value, currency) ?? 0) : 0;
        const isGiftWrong = sellsGiftCards && gift.value.trim() !== '' && amount === 0;
        const total = wanted.reduce((sum, ware) => sum + ware.price * countOf(ware), amount);
        if (isOrdering && total > 0)
          return (
            <Step
              title={t('details')}
              chosen={pickUp}
              onBack={() => goTo(withChoices({ details: null }))}
            >
              <OrderForm
                cart={{
                  slug,
                  locationId: place.id,
                  products: wanted.map((ware) => ({ productId: ware.id, quantity: countOf(ware) })),
                  giftCards: amount > 0 ? [{ amount, ownerName: gift.ownerName }] : [],
                }}
                payments={payments}
                company={company}
              />
            </Step>
          );
        return (
          <Step
            title={t('title')}
            chosen={pickUp}
            onBack={isOnlyPlace ? undefined : () => goTo(withChoices({ location: null }))}
          >
            {products.length === 0 && !sellsGiftCards && (
              <p className={shared.hint}>{t('empty')}</p>
            )}
            {products.map((ware) => (
              <Ware
                key={ware.id}
                ware={ware}
                currency={currency}
                count={countOf(ware)}
                onChange={(count) => setBasket({ gift, counts: { ...counts, [ware.id]: count } })}
              />
            ))}
            {sellsGiftCards && (
              <Stack
                className="surface"
                p="md"
                gap="xs"
                role="group"
                aria-label={t('giftCard.title')}
              >
                <div>
                  <strong>{t('giftCard.title')}</strong>
                  <p className={shared.hint}>{t('giftCard.hint')}</p>
                </div>
                <TextInput
                  size="md"
                  inputMode="decimal"
                  label={t('giftCard.amount', {
                    currency: currencySymbol(currency, format.language),
                  })}
                  value={gift.value}
                  error={isGiftWrong && t('giftCard.invalid')}
                  onChange={(event) => setGift({ ...gift, value: event.currentTarget.value })}
                />
                <TextInput
                  size="md"
                  maxLength={200}
                  label={t('giftCard.owner')}
                  value={gift.ownerName}
                  onChange={(event) => setGift({ ...gift, ownerName: event.currentTarget.value })}
                />
              </Stack>
            )}
            {total > 0 && !isGiftWrong && (
              <div className={classes.onward}>
                <Button fullWidth size="lg" onClick={() => goTo(withChoices({ details: '' }))}>
                  {t('checkOut', { amount: format.money(total, currency) })}
                </Button>
              </div>
            )}
          </Step>
        );
      }}
    </Loaded>
  );
}

const timeUnits = ['hour', 'day', 'month', 'year'];

type WareProps = {
  ware: Shelf['products'][number];
  currency: string;
  count: number;
  onChange: (count: number) => void;
};

function Ware({ ware, currency, count, onChange }: WareProps): ReactNode {
  const { t } = useTranslation('shop');
  const { money, language } = useFormat();
  const { name, description, price, unit, most } = ware;
  // The other units that are shown are symbols, which need no translating.
  const per = timeUnits.includes(unit)
    ? (1).toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' })
    : unit;
  return (
    <div className={`surface ${classes.ware}`}>
      <div>
        <strong>{name}</strong>
        {description && <RichText className={shared.hint} text={description} />}
        <div className="numeric">
          {money(price, currency)}
          {!isPiece(unit) && ` / ${per}`}
        </div>
      </div>
      {most === 0 ? (
        <span className={shared.hint}>{t('soldOut')}</span>
      ) : (
        <div className={classes.counter}>
          {count > 0 && (
            <button
              type="button"
              className={shared.round}
              aria-label={t('fewer', { name })}
              onClick={() => onChange(count - 1)}
            >
              <IconMinus size={18} />
            </button>
          )}
          <output>{count || ''}</output>
          <button
            type="button"
            className={shared.round}
            aria-label={t('more', { name })}
            disabled={count >= most}
            onClick={() => onChange(count + 1)}
          >
            <IconPlus size={18} />
          </button>
        </div>
      )}
    </div>
  );
}
