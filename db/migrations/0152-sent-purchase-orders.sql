alter table purchase_orders
  add sent_to text,
  add sent_at timestamptz;
