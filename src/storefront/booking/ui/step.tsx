import { IconArrowLeft, IconChevronRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { RichText } from '#kit/editor/rich-text.tsx';
import classes from './booking.module.css';

type Props = {
  title: string;
  progress?: { step: number; steps: number };
  chosen?: string;
  onBack?: () => void;
  children: ReactNode;
};

export function Step({ title, progress, chosen, onBack, children }: Props): ReactNode {
  const { t } = useTranslation(['booking', 'kit']);
  return (
    <section className={classes.step}>
      {progress && (
        <progress
          className={classes.progress}
          aria-label={t('progress', progress)}
          value={progress.step}
          max={progress.steps}
        />
      )}
      <div className={classes.stepHead}>
        {onBack && (
          <button
            type="button"
            className={classes.round}
            aria-label={t('kit:back')}
            onClick={onBack}
          >
            <IconArrowLeft size={20} />
          </button>
        )}
        <div>
          {/* Each step takes the focus, so that a screen reader announces it. */}
          <h2 key={title} tabIndex={-1} ref={focus}>
            {title}
          </h2>
          {chosen && <p className={classes.hint}>{chosen}</p>}
        </div>
      </div>
      {children}
    </section>
  );
}

type ChoiceProps = {
  title: string;
  hint?: string;
  text?: string | null;
  picture?: ReactNode;
  price?: string;
  onChoose?: () => void;
};

export function Choice({ title, hint, text, picture, price, onChoose }: ChoiceProps): ReactNode {
  return (
    <div className={classes.choice}>
      <button type="button" disabled={!onChoose} onClick={onChoose}>
        {picture}
        <span className={classes.choiceText}>
          <strong>{title}</strong> {hint && <span className={classes.hint}>{hint}</span>}
        </span>
        {price && <span className="numeric">{price}</span>}
        {onChoose && <IconChevronRight size={18} className={classes.chevron} />}
      </button>
      {text && <RichText className={classes.text} text={text} />}
    </div>
  );
}

export function Summary({ rows }: { rows: Array<[label: string, value: ReactNode]> }): ReactNode {
  return (
    <dl className={`surface ${classes.summary}`}>
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Lines({ lines }: { lines: string[] }): ReactNode {
  return lines.map((line, index) => <div key={index}>{line}</div>);
}

function focus(element: HTMLElement | null): void {
  // An embed must not take the focus from the page around it.
  if (window.parent === window || document.hasFocus()) element?.focus({ preventScroll: true });
}
