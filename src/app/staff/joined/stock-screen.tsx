import type { ReactNode } from 'react';
import { InventoriesTab } from '#commerce/inventories/ui/inventories-tab.tsx';
import { DeliveriesTab } from '#commerce/purchasing/ui/deliveries-tab.tsx';
import { OrdersTab } from '#commerce/purchasing/ui/orders-tab.tsx';
import { AlertsMark, AlertsTab } from '#commerce/stock-alerts/ui/alerts-tab.tsx';
import { MovementsTab } from '#commerce/stock/ui/movements-tab.tsx';
import { OverviewTab } from '#commerce/stock/ui/overview-tab.tsx';
import { StockPage } from '#commerce/stock/ui/stock-page.tsx';
import { SuppliersTab } from '#commerce/suppliers/ui/suppliers-tab.tsx';

export function StockScreen(): ReactNode {
  return (
    <StockPage
      tabs={[
        { name: 'overview', Content: OverviewTab },
        { name: 'movements', Content: MovementsTab },
        { name: 'inventory', Content: InventoriesTab },
        { name: 'alerts', Content: AlertsTab, Mark: AlertsMark },
        { name: 'orders', Content: OrdersTab, isAdvanced: true },
        { name: 'deliveries', Content: DeliveriesTab, isAdvanced: true },
        { name: 'suppliers', Content: SuppliersTab, isAdvanced: true },
      ]}
    />
  );
}
