import { Drawer, Modal } from '@mantine/core';
import { useMounted, useWindowEvent } from '@mantine/hooks';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsPhone } from '#kit/theme/use-is-phone.ts';
import { type Guard, SheetGuards } from './sheet-guards.ts';
import classes from './sheet.module.css';

export type SheetProps = {
  title: string;
  kind?: 'drawer' | 'dialog' | 'wide';
  onClose: () => void;
  children: ReactNode;
};

/** A drawer or a dialog, full screen on a phone. It is open for as long as it is rendered. */
export function Sheet({ title, kind = 'drawer', onClose, children }: SheetProps): ReactNode {
  const { t } = useTranslation();
  const isPhone = useIsPhone();
  const opened = useMounted();
  const [guards] = useState(() => new Set<Guard>());
  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus();
    },
    [opener],
  );

  // Mantine's own handler would close every open sheet at once.
  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    if (!(
      event.target instanceof HTMLElement && event.target.dataset.mantineStopPropagation === 'true'
    ))
      onClose();
  }

  // A button that removes itself leaves the focus nowhere, and the key then reaches no sheet.
  const header = useRef<HTMLDivElement>(null);
  useWindowEvent('keydown', (event) => {
    if (event.key !== 'Escape' || event.target !== document.body || event.defaultPrevented) return;
    if (
      [...document.getElementsByClassName(header.current?.className ?? '')].at(-1) !==
      header.current
    )
      return;
    event.preventDefault();
    onClose();
  });

  const Frame = kind === 'drawer' ? Drawer : Modal;
  const placement =
    kind === 'drawer'
      ? { position: 'right' as const, size: isPhone ? '100%' : 600 }
      : { fullScreen: isPhone, size: kind === 'wide' ? 980 : 560 };
  return (
    <Frame.Root
      {...placement}
      opened={opened}
      onClose={onClose}
      closeOnEscape={false}
      returnFocus={false}
      onKeyDown={closeOnEscape}
      transitionProps={{ duration: 120 }}
    >
      <Frame.Overlay backgroundOpacity={0.35} />
      <Frame.Content classNames={{ content: classes.content }}>
        <div ref={header} className={classes.header}>
          {/* A drawer is mostly opened to be read, and a field in focus would put a phone's keyboard over it. */}
          <Frame.Title
            className={classes.title}
            {...(isPhone && kind === 'drawer' && { tabIndex: -1, 'data-autofocus': true })}
          >
            {title}
          </Frame.Title>
          <Frame.CloseButton aria-label={t('close')} />
        </div>
        <SheetGuards value={guards}>{children}</SheetGuards>
      </Frame.Content>
    </Frame.Root>
  );
}

/** With `isText` it holds no control, and takes the focus itself so that the keyboard can scroll it. */
export function SheetBody({
  children,
  isText,
}: {
  children: ReactNode;
  isText?: boolean;
}): ReactNode {
  return (
    <div className={classes.body} tabIndex={isText ? 0 : undefined}>
      {children}
    </div>
  );
}

/** Stays in view while the body scrolls. */
export function SheetFooter({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.footer}>{children}</div>;
}
