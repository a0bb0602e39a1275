import { Button, Menu } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconPrinter } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import classes from './print.module.css';

const papers = ['roll', 'sheet'] as const;

/** Prints its children in place of the screen, on an 80 mm roll or on A4. */
export function PrintMenu({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const [paper, setPaper] = useState<(typeof papers)[number] | null>(null);
  useWindowEvent('afterprint', () => setPaper(null));
  return (
    <>
      <Menu position="top-start">
        <Menu.Target>
          <Button variant="default" leftSection={<IconPrinter size={16} />}>
            {label}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {papers.map((choice) => (
            <Menu.Item
              key={choice}
              onClick={() => {
                flushSync(() => setPaper(choice));
                window.print();
              }}
            >
              {t(`paper.${choice}`)}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {paper &&
        createPortal(
          <article className={`${classes.printout} ${classes[paper]}`}>{children}</article>,
          document.body,
        )}
    </>
  );
}
