import { IconArmchair, IconBottle, IconMapPin } from '@tabler/icons-react';
import { lazyScreen, type Screen } from './screen.ts';

export const operationsScreens: Screen[] = [
  {
    path: '/products',
    right: 'products.view',
    menu: { label: 'products', icon: IconBottle, group: 'operations' },
    component: lazyScreen(() => import('#catalogue/products/ui/products-page.tsx'), 'ProductsPage'),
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
    path: '/locations',
    right: 'locations.view',
    menu: { label: 'locations', icon: IconMapPin, group: 'operations' },
    component: lazyScreen(
      () => import('#organisation/locations/ui/locations-page.tsx'),
      'LocationsPage',
    ),
  },
];
