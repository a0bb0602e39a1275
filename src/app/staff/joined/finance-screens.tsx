import type { ReactNode } from 'react';
import { TillPage } from '#commerce/cash-register/ui/till-page.tsx';
import { DayReport } from '#commerce/finance/ui/day-report.tsx';
import { FinancePage } from '#commerce/finance/ui/finance-page.tsx';
import { NewSaleButton } from '#commerce/sales/ui/pay-button.tsx';
import { TransactionSheet } from '#commerce/sales/ui/transaction-sheet.tsx';

export function FinanceScreen(): ReactNode {
  return <FinancePage newSale={<NewSaleButton />} Details={TransactionSheet} />;
}

export function TillScreen(): ReactNode {
  return <TillPage newSale={<NewSaleButton />} DayReport={DayReport} Details={TransactionSheet} />;
}
