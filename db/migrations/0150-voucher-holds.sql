alter table orders
  add gift_card_code text,
  -- The part of `amount` that the card pays.
  add gift_card_amount bigint not null default 0 check (gift_card_amount >= 0);

-- Keeps one use of a voucher, and some of a card's balance, for an order until it is paid or cancelled.
create table voucher_holds (
  company_id uuid not null,
  order_id uuid not null,
  voucher_id uuid not null,
  amount bigint not null check (amount >= 0),
  primary key (company_id, voucher_id, order_id),
  foreign key (company_id, order_id) references orders,
  foreign key (company_id, voucher_id) references vouchers
);
call protect_table('voucher_holds');
