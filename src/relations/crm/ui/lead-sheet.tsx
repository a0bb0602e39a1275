import { Anchor, Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { formatPhone } from '#core/phone.ts';
import { useFormat } from '#kit/language/use-format.ts';
import { SheetTabs } from '#kit/page/sheet-tabs.tsx';
import { Sheet, SheetBody, SheetFooter } from '#kit/page/sheet.tsx';
import { useSession } from '#kit/session/use-session.ts';
import { useLocalTime } from '#organisation/locations/ui/current-location.tsx';
import type { Lead } from '../schemas/leads.ts';
import { ConvertDialog } from './convert-dialog.tsx';
import { DeleteItem } from './delete-item.tsx';
import { LeadForm } from './lead-form.tsx';
import { type BookButton, Due, EntityLink, Facts, LeadBadge, Score, Tags } from './parts.tsx';
import { RelatedOpportunities } from './related-opportunities.tsx';
import { ScoreTab } from './score-tab.tsx';
import { Timeline } from './timeline.tsx';

type Props = { lead: Lead; Book: BookButton; onClose: () => void };

export function LeadSheet({ lead, Book, onClose }: Props): ReactNode {
  const { t } = useTranslation('crm');
  const { can } = useSession();
  const [tab, setTab] = useState<'overview' | 'opportunities' | 'score'>('overview');
  const [dialog, setDialog] = useState<'edit' | 'convert' | null>(null);
  const closeDialog = (): void => setDialog(null);
  const { id, name, customerId, customerName } = lead;
  return (
    <Sheet title={name} onClose={onClose}>
      <SheetTabs
        value={tab}
        onChange={setTab}
        tabs={[
          { name: 'overview', label: t('leads.overview') },
          { name: 'opportunities', label: t('opportunities.title') },
          { name: 'score', label: t('fields.score') },
        ]}
      />
      <SheetBody>
        {tab === 'overview' && (
          <>
            <LeadFacts lead={lead} />
            <Timeline entityType="lead" entityId={id} name={name} />
          </>
        )}
        {tab === 'opportunities' && (
          <RelatedOpportunities
            of={{ leadId: id }}
            draft={{
              leadId: id,
              leadName: name,
              customerId,
              customerName,
              contactPerson: name,
              companyName: lead.companyName,
              source: lead.source,
            }}
          />
        )}
        {tab === 'score' && <ScoreTab lead={lead} />}
      </SheetBody>
      {can('crm.edit') && (
        <SheetFooter>
          <DeleteItem kind="lead" id={id} name={name} onDeleted={onClose} />
          <Button variant="default" onClick={() => setDialog('edit')}>
            {t('edit')}
          </Button>
          {lead.status !== 'converted' && (
            <Button onClick={() => setDialog('convert')}>{t('convert.action')}</Button>
          )}
          {customerId && <Book customer={{ id: customerId, name: customerName ?? name }} />}
        </SheetFooter>
      )}
      {dialog === 'edit' && <LeadForm lead={lead} onSaved={closeDialog} onClose={closeDialog} />}
      {dialog === 'convert' && <ConvertDialog leadId={id} onClose={closeDialog} />}
    </Sheet>
  );
}

function LeadFacts({ lead }: { lead: Lead }): ReactNode {
  const { t } = useTranslation('crm');
  const { language } = useFormat();
  const localTime = useLocalTime();
  const { email, phone, website, customerId, emailConsentAt } = lead;
  const { street, zip, city, state, country } = lead.address;
  const countryName = country && new Intl.DisplayNames(language, { type: 'region' }).of(country);
  return (
    <>
      <Group gap="sm" fz="sm">
        <LeadBadge status={lead.status} />
        <Score score={lead.score} />
        <Tags tags={lead.tags} />
      </Group>
      <Facts
        rows={[
          [
            t('kinds.customer'),
            customerId && (
              <EntityLink entityType="customer" entityId={customerId} name={lead.customerName} />
            ),
          ],
          [
            t('fields.email'),
            email && (
              <Anchor inherit href={`mailto:${email}`}>
                {email}
              </Anchor>
            ),
          ],
          [
            t('fields.phone'),
            phone && (
              <Anchor inherit href={`tel:${phone}`}>
                {formatPhone(phone)}
              </Anchor>
            ),
          ],
          [t('fields.companyName'), lead.companyName],
          [t('fields.jobTitle'), lead.jobTitle],
          [
            t('fields.website'),
            website && (
              <Anchor inherit href={website} target="_blank" rel="noreferrer">
                {website}
              </Anchor>
            ),
          ],
          [t('fields.address'), [street, zip, city, state, countryName].filter(Boolean).join(', ')],
          [t('fields.source'), t(`sources.${lead.source}`)],
          [t('fields.assignee'), lead.assigneeName ?? t('nobody')],
          [
            t('fields.nextFollowUpDate'),
            lead.nextFollowUpDate && (
              <Due date={lead.nextFollowUpDate} isOverdue={lead.isOverdue} />
            ),
          ],
          [
            t('fields.emailConsent'),
            emailConsentAt && t('leads.consentSince', { date: localTime(emailConsentAt, 'date') }),
          ],
          [t('fields.notes'), lead.notes],
        ]}
      />
    </>
  );
}
