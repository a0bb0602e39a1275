/** The webhook is left off, so that nothing is ever sent. */
export async function furnishApiAccess({ api }, { permissionCategoryId }) {
  const webhook = await api.webhooks.create({ name: 'Hook', url: 'https://hook.invalid' });
  await api.webhooks.test(webhook);
  await api.webhooks.update({ id: webhook.id, active: false });
  return {
    apiKeyId: (await api.apiKeys.create({ name: 'Key', permissionCategoryId })).id,
    webhookId: webhook.id,
    webhookDeliveryId: (await api.webhooks.deliveries(webhook)).data[0].id,
  };
}

const ofWebhook = ({ webhookId }) => ({ id: webhookId });

export const apiAccessInputs = {
  'apiKeys.create': ({ permissionCategoryId }) => ({ name: 'New', permissionCategoryId }),
  'apiKeys.revoke': ({ apiKeyId }) => ({ id: apiKeyId }),
  'webhooks.update': ofWebhook,
  'webhooks.delete': ofWebhook,
  'webhooks.replaceSecret': ofWebhook,
  'webhooks.test': ofWebhook,
  'webhooks.deliveries': ofWebhook,
  'webhooks.redeliver': (ids) => ({ ...ofWebhook(ids), deliveryId: ids.webhookDeliveryId }),
  'audit.list': ({ employeeId, customerId }) => ({ employeeId, customerId }),
};
