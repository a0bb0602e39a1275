import { IconStar, IconStarFilled } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import classes from './reviews.module.css';

const ratings = [1, 2, 3, 4, 5];

export function Stars({ rating }: { rating: number }): ReactNode {
  const { t } = useTranslation('reviews');
  return (
    <span className={classes.stars}>
      <span className={classes.spoken}>{t('stars', { rating })}</span>
      {ratings.map((step) => (
        <Star key={step} isLit={step <= Math.round(rating)} size={18} />
      ))}
    </span>
  );
}

export function StarInput({
  value,
  onChange,
}: {
  value: number;
  onChange: (rating: number) => void;
}): ReactNode {
  const { t } = useTranslation('reviews');
  return (
    <fieldset className={classes.stars} aria-label={t('write.rating')}>
      {ratings.map((rating) => (
        <label key={rating} className={classes.pick}>
          <input
            type="radio"
            name="rating"
            aria-label={t('stars', { rating })}
            checked={rating === value}
            onChange={() => onChange(rating)}
          />
          <Star isLit={rating <= value} size={36} />
        </label>
      ))}
    </fieldset>
  );
}

function Star({ isLit, size }: { isLit: boolean; size: number }): ReactNode {
  return isLit ? (
    <IconStarFilled aria-hidden size={size} />
  ) : (
    <IconStar aria-hidden size={size} stroke={1.5} />
  );
}
