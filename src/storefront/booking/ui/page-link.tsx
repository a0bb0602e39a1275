import type { ComponentProps, ReactNode } from 'react';
import { goTo } from './use-address.ts';

/** A link within the public page, followed without a reload. */
export function PageLink({
  href,
  children,
  ...props
}: ComponentProps<'a'> & { href: string }): ReactNode {
  return (
    <a
      {...props}
      href={href}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey || event.shiftKey) return;
        event.preventDefault();
        goTo(href);
      }}
    >
      {children}
    </a>
  );
}
