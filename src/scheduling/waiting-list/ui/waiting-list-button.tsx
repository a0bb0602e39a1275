import { ActionIcon, Indicator, Menu, Tooltip } from '@mantine/core';
import { IconHourglass } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '#kit/api/api.ts';

type Props = {
  locationId: string;
  /** As an item of a menu, where a toolbar has no room. */
  inMenu?: boolean;
};

/** Leads to the waiting list, and shows how many on it could be booked now. */
export function WaitingListButton({ locationId, inMenu }: Props): ReactNode {
  const { t } = useTranslation('waiting-list');
  const { data } = useQuery(api.waitingList.count.queryOptions({ input: { locationId } }));
  const fitting = data?.fitting ?? 0;
  const label = fitting > 0 ? t('button', { fitting }) : t('title');
  if (inMenu)
    return (
      <Menu.Item component={Link} to="/waiting-list" leftSection={<IconHourglass size={16} />}>
        {label}
      </Menu.Item>
    );
  return (
    <Indicator label={fitting} disabled={fitting === 0} size={16} offset={6} zIndex={1} flex="none">
      <Tooltip label={label}>
        <ActionIcon component={Link} to="/waiting-list" aria-label={label}>
          <IconHourglass size={20} />
        </ActionIcon>
      </Tooltip>
    </Indicator>
  );
}
