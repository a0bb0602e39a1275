export const planErrors = {
  SUBSCRIPTION_EXPIRED:
    'The subscription has expired. Everything can still be read and exported; renew it to make changes.',
  LOCATION_LIMIT:
    'The subscription covers no more active locations than {{allowed}}. Add one under Subscription first.',
  LOCATION_LIMIT_ordered:
    'The period that awaits payment covers no more active locations than {{allowed}}. Cancel it under Subscription first.',
  PURCHASE_REFUSED: 'Nothing can be bought online here. Ask whoever runs this installation.',
  PURCHASE_REFUSED_inactive: 'This needs a running subscription. Subscribe first.',
  PURCHASE_REFUSED_nothing: 'Add a location or the AI assistant.',
  PURCHASE_REFUSED_noSms: 'This installation offers no prepaid SMS.',
  PURCHASE_REFUSED_busy: 'Another payment was started just now. Finish or cancel that one first.',
  PURCHASE_REFUSED_changed: 'The price has changed just now. Check it, and try again.',
  PURCHASE_REFUSED_justPaid:
    'Your earlier payment has just arrived. Check that you still want this one.',
  PURCHASE_REFUSED_provider: 'Payment error: Stripe did not answer as it should. Try again later.',
  BILLING_DATA_MISSING: 'Billing data is required before payment.',
  AI_UNAVAILABLE: 'No AI model has been set up on this installation.',
  AI_UNAVAILABLE_notSubscribed: 'The subscription does not include the AI assistant.',
  AI_FAILED: 'The model could not be reached. Try again later.',
  AI_FAILED_cancelled: 'The request was cancelled.',
  AI_FAILED_timeout: 'The model did not answer in time.',
  AI_FAILED_busy: 'The model is busy. Try again in a minute.',
  AI_FAILED_settings:
    'The model’s provider refused the request. Tell whoever runs this installation.',
  AI_FAILED_declined: 'The model declined this request.',
  AI_FAILED_tooLong: 'The answer grew too long. Try a shorter text.',
  AI_FAILED_malformed: 'The model’s answer could not be used. Try again, or reword the request.',
  TOO_MANY_REQUESTS_ai: 'The company has used up its AI requests for today.',
} as const;

export const planProblems = {
  locationsInUse_one:
    'You have {{count}} active location. Choose that many, or deactivate one first.',
  locationsInUse_other:
    'You have {{count}} active locations. Choose that many, or deactivate one first.',
  topUpAmount: 'Enter an amount from €10 to €1,000.',
  adminEmail: 'This email address is already in use by your admin account',
  noEmployee: 'Please add at least one employee',
  servicesOrEvents: 'Choose services, events or both.',
  hoursPerDay: 'Enter more than 0 and at most 24 hours.',
  noVatNumber: 'Enter it. If you have none, choose “By hand” or “Later” above.',
  noDraft:
    'There is no data to proceed with. Ask the assistant, or go back and choose another way.',
  nothingToSave: 'There is no data to save.',
} as const;
