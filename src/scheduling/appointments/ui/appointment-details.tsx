import { ActionIcon, Button, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, use, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '#kit/api/api.ts';
import { queryClient, refreshShown } from '#kit/api/query-client.ts';
import { confirm } from '#kit/page/confirm.tsx';
import { Loaded } from '#kit/page/loaded.tsx';
import { SheetTabs } from '#kit/page/sheet-tabs.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { toastFailure, toastSaved } from '#kit/page/toasts.ts';
import { useToday } from '#kit/page/use-now.ts';
import { useSession } from '#kit/session/use-session.ts';
import { useLocations } from '#organisation/locations/ui/current-location.tsx';
import { TillSlotsContext } from '#scheduling/availability/ui/till-slots.ts';
import { isPaid } from '../rules/payment.ts';
import type { Appointment } from '../schemas.ts';
import { Facts } from './appointment-facts.tsx';
import { AppointmentMessages } from './appointment-messages.ts';
import { BookingDialog } from './booking-dialog.tsx';
import { draftFrom } from './booking-values.ts';
import { CancelDialog } from './cancel-dialog.tsx';
import { ChangeList } from './change-list.tsx';
import { CustomerAppointments } from './customer-appointments.tsx';
import { RestoreDialog } from './restore-dialog.tsx';
import { TreatmentNotes } from './treatment-notes.tsx';

type Dialog = 'edit' | 'cancel' | 'restore' | 'again';
type Props = { id: string; onClose: () => void; onBooked: (booked: Appointment) => void };

export function AppointmentDetails({ id, onClose, onBooked }: Props): ReactNode {
  const { t } = useTranslation('appointments');
  const query = useQuery(
    api.appointments.get.queryOptions({
      input: { id },
      gcTime: 0,
      initialData: () => fromCalendar(id),
      initialDataUpdatedAt: 0,
    }),
  );
  const [tab, setTab] = useState('visit');
  const [dialog, setDialog] = useState<Dialog | null>(null);
  const appointment = query.data;
  const { Payments } = use(TillSlotsContext);
  const location = useLocations().find((candidate) => candidate.id === appointment?.locationId);
  const today = useToday(location?.timeZone ?? 'UTC');
  const { can } = useSession();
  const messagesOf = use(AppointmentMessages);
  const closeDialog = (): void => setDialog(null);
  const tabs = (['visit', 'visits', 'changes', 'messages'] as const)
    .filter((name) => name !== 'messages' || can('customers.messages'))
    .filter((name) => name !== 'visits' || appointment?.customerId)
    .map((name) => ({ name, label: t(`tabs.${name}`) }));

  return (
    <Sheet title={t('details.title')} onClose={onClose}>
      <SheetTabs<string> tabs={tabs} value={tab} onChange={setTab} />
      <SheetBody>
        <Loaded query={query}>
          {(loaded) => {
            if (tab === 'messages') return messagesOf(id);
            if (tab === 'changes') return <ChangeList id={id} />;
            if (tab === 'visits' && loaded.customerId)
              return <CustomerAppointments customerId={loaded.customerId} />;
            return (
              <>
                <Facts appointment={loaded} locationName={location?.name} />
                <Suspense>{Payments && <Payments visit={{ appointmentId: id }} />}</Suspense>
                <TreatmentNotes appointmentId={id} />
              </>
            );
          }}
        </Loaded>
      </SheetBody>
      {appointment && <Actions appointment={appointment} onDialog={setDialog} onGone={onClose} />}
      <Suspense>
        {appointment && location && dialog === 'edit' && (
          <BookingDialog location={location} appointment={appointment} onClose={closeDialog} />
        )}
        {appointment && location && dialog === 'again' && (
          <BookingDialog
            location={location}
            slot={{ date: today }}
            draft={draftFrom(appointment)}
            onSaved={onBooked}
            onClose={closeDialog}
          />
        )}
        {appointment && dialog === 'cancel' && (
          <CancelDialog appointment={appointment} onCancelled={onClose} onClose={closeDialog} />
        )}
        {appointment && dialog === 'restore' && (
          <RestoreDialog appointment={appointment} onClose={closeDialog} />
        )}
      </Suspense>
    </Sheet>
  );
}

/** The calendar has it already, so the drawer opens at once, and offline too. */
function fromCalendar(id: string): Appointment | undefined {
  const lists = queryClient.getQueriesData<{ data: Appointment[] }>({
    queryKey: api.appointments.list.key(),
    type: 'active',
  });
  return lists.flatMap(([, list]) => list?.data ?? []).find((appointment) => appointment.id === id);
}

function Actions({
  appointment,
  onDialog,
  onGone,
}: {
  appointment: Appointment;
  onDialog: (dialog: Dialog) => void;
  onGone: () => void;
}): ReactNode {
  const { t } = useTranslation('appointments');
  const { can } = useSession();
  const { id, status, customerName: name } = appointment;
  const mayEdit = can('calendar.edit');
  const isActive = status === 'active';
  const { PayButton } = use(TillSlotsContext);
  const isDue = !isPaid(appointment) && (isActive || status === 'completed');

  async function act(verb: 'complete' | 'noShow' | 'delete'): Promise<void> {
    const question = {
      title: t(`${verb}.title`),
      text: t(`${verb}.text`, { name }),
      confirm: t(`${verb}.action`),
      isHarmless: verb === 'complete',
    };
    if (!(await confirm(question))) return;
    try {
      await client.appointments[verb]({ id });
      toastSaved(t(`${verb}.done`));
      if (verb === 'delete' || verb === 'noShow') onGone();
    } catch (error) {
      toastFailure(error);
    }
    await refreshShown();
  }

  const hasMenu = mayEdit || can('calendar.create');
  if (!hasMenu && !PayButton) return null;
  return (
    <SheetFooter>
      {hasMenu && (
        <Menu position="top-start">
          <Menu.Target>
            <ActionIcon variant="default" mr="auto" aria-label={t('details.more')}>
              <IconDots size={18} />
            </ActionIcon>
          </Menu.Target>
          <Menu.Dropdown>
            {can('calendar.create') && (
              <Menu.Item onClick={() => onDialog('again')}>{t('details.again')}</Menu.Item>
            )}
            {mayEdit && isActive && (
              <Menu.Item onClick={() => void act('noShow')}>{t('noShow.action')}</Menu.Item>
            )}
            {mayEdit && isActive && (
              <Menu.Item onClick={() => onDialog('cancel')}>{t('cancel.action')}</Menu.Item>
            )}
            {mayEdit && appointment.paymentStatus === 'unpaid' && (
              <Menu.Item color="red" onClick={() => void act('delete')}>
                {t('delete.action')}
              </Menu.Item>
            )}
          </Menu.Dropdown>
        </Menu>
      )}
      {mayEdit && (isActive || status === 'completed') && (
        <Button variant="default" onClick={() => onDialog('edit')}>
          {t('details.edit')}
        </Button>
      )}
      {mayEdit &&
        !isPaid(appointment) &&
        (isActive ? (
          <Button variant={PayButton ? 'default' : 'filled'} onClick={() => void act('complete')}>
            {t('complete.action')}
          </Button>
        ) : (
          <Button variant="default" onClick={() => onDialog('restore')}>
            {t('restore.action')}
          </Button>
        ))}
      {PayButton && <PayButton visit={{ appointmentId: id }} isDue={isDue} />}
    </SheetFooter>
  );
}
