import { IconArmchair, IconBottle, IconMapPin, IconPackages } from '@tabler/icons-react';
import { lazyScreen, type Screen } from './screen.ts';

export const operationsScreens: Screen[] = [
  {
    path: '/products',
    right: 'products.view',
    menu: { label: 'products', icon: IconBottle, group: 'operations' },
    component: lazyScreen(() => import('../joined/products-screen.tsx'), 'ProductsScreen'),
  },
  {
    path: '/resources',
    right: 'resources.view',
    menu: { label: 'resources', icon: IconArmchair, group: 'operations' },
    component: lazyScreen(
      () => import('#catalogue/resources/ui/resources-page.tsx'),
      'ResourcesPage',
    ),
  },
  {
    path: '/stock',
    right: 'stock.view',
    menu: { label: 'stock', icon: IconPackages, group: 'operations' },
    component: lazyScreen(() => import('../joined/stock-screen.tsx'), 'StockScreen'),
  },
  {
    path: '/locations',
    right: 'locations.view',
    menu: { label: 'locations', icon: IconMapPin, group: 'operations' },
    component: lazyScreen(
      () => import('#organisation/locations/ui/locations-page.tsx'),
      'LocationsPage',
    ),
  },
];
