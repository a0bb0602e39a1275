import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ProductsPage } from '#catalogue/products/ui/products-page.tsx';
import { ProductLevel, ProductStockTab } from '#commerce/stock/ui/product-stock.tsx';
import { useSession } from '#kit/session/use-session.ts';

export function ProductsScreen(): ReactNode {
  const { t } = useTranslation(['stock', 'suppliers']);
  const { can, company } = useSession();
  const stock = { title: t('title'), Level: ProductLevel, Tab: ProductStockTab };
  const isShown = can('stock.view') && company.stockManagementLevel !== 'disabled';
  return <ProductsPage stock={isShown ? stock : undefined} />;
}
