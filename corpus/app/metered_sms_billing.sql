CREATE TABLE success_managers (id INTEGER PRIMARY KEY, name text, pod text);
CREATE TABLE organizations (id INTEGER PRIMARY KEY, parent_id bigint REFERENCES organizations(id), success_manager_id bigint REFERENCES success_managers(id), name text, segment text, billing_mode text, wallet_balance_cents bigint, low_balance_threshold_cents bigint, auto_recharge boolean, created_at timestamp);
CREATE TABLE meters (id INTEGER PRIMARY KEY, name text, product_line text, list_rate_cents integer);
CREATE TABLE usage_records (id INTEGER PRIMARY KEY, organization_id bigint REFERENCES organizations(id), meter_id bigint REFERENCES meters(id), region text, units integer, free_units integer, billed_cents bigint, vendor_cost_cents bigint, created_at timestamp, usage_date date);
CREATE TABLE commitments (id INTEGER PRIMARY KEY, organization_id bigint REFERENCES organizations(id), contract_ref text, committed_cents bigint, consumed_cents bigint, discount_pct integer, renewal_status integer, signed_on date, expires_on date);
CREATE TABLE recharges (id INTEGER PRIMARY KEY, organization_id bigint REFERENCES organizations(id), amount_cents bigint, source text, succeeded boolean, created_at timestamp);
