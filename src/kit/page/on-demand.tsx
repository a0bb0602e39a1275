import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';

/** A dialog whose code is fetched when it is first shown, so that the screen behind it loads without. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  const Loaded: ComponentType<Props> = lazy(async () => ({ default: await load() }));
  return (props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
