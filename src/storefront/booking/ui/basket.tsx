import { IconPlus, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Choices, type Item, writeItems } from '../rules/read-choices.ts';
import { goTo, withChoices } from './use-address.ts';
import { useTerms } from './use-terms.ts';
import classes from './booking.module.css';
import parts from './parts.module.css';

const mostServices = 5;

/** The chosen services, each with its price types, and the way to add another. */
export function Basket({
  choices,
  locationId,
  currency,
}: {
  choices: Choices;
  locationId: string;
  currency: string;
}): ReactNode {
  const { t } = useTranslation('booking');
  const describe = useTerms(currency);
  const { items, person, occasions, services } = choices;
  const termsOf = (item: Item): ReturnType<typeof describe> =>
    describe([item], locationId, person?.id);
  const change = (next: Item[]): void => goTo(withChoices(writeItems(next)), { replace: true });
  const canAdd =
    occasions === 1 &&
    items.length < mostServices &&
    services.some((service) => isAddable(service, items));

  return (
    <section className={`surface ${parts.card}`} aria-label={t('basket.title')}>
      {items.map((item, index) => {
        const { name, priceTypes } = item.service;
        return (
          <div key={index} className={parts.lines}>
            <div className={parts.row}>
              <span className={classes.choiceText}>
                <strong>{name}</strong>
                <span className={classes.hint}>
                  {occasions > 1 && `${t('service.occasions', { count: occasions })} × `}
                  {termsOf(item).duration}
                </span>
              </span>
              <span className="numeric">{termsOf(item).price}</span>
              {items.length > 1 && (
                <button
                  type="button"
                  className={classes.round}
                  aria-label={t('basket.remove', { name })}
                  onClick={() => change(items.filter((other) => other !== item))}
                >
                  <IconX size={18} />
                </button>
              )}
            </div>
            {priceTypes.length > 1 && (
              <fieldset className={parts.chips} aria-label={t('basket.priceType', { name })}>
                {priceTypes.map((priceType) => (
                  <button
                    key={priceType}
                    type="button"
                    aria-pressed={priceType === (item.priceType ?? priceTypes[0])}
                    onClick={() =>
                      change(
                        items.map((other) => (other === item ? { ...item, priceType } : other)),
                      )
                    }
                  >
                    {t(`priceTypes.${priceType}`)}{' '}
                    <small>{termsOf({ ...item, priceType }).price}</small>
                  </button>
                ))}
              </fieldset>
            )}
          </div>
        );
      })}
      {canAdd && (
        <button
          type="button"
          className={parts.link}
          onClick={() => goTo(withChoices({ adding: '1' }))}
        >
          <IconPlus size={18} /> {t('basket.add')}
        </button>
      )}
    </section>
  );
}

export function isAddable(
  { id, bookable, occasions }: Item['service'],
  items: readonly Item[],
): boolean {
  return bookable && occasions === 1 && items.every(({ service }) => service.id !== id);
}
