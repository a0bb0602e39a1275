import { onTestFinished } from 'vitest';
import { startModel } from '#test/fakes/model.ts';
import { install } from './installation.ts';
import { createSalon } from './salon.ts';

export async function assistedSalon(settings = {}) {
  const model = await startModel();
  onTestFinished(model.close);
  const salon = await createSalon({
    app: await install({ settings: { ...model.settings, ...settings } }),
  });
  return {
    ...salon,
    model,
    says: (...answers) => model.answers.push(...answers.map((json) => ({ json }))),
  };
}
