CREATE TABLE staff (staff_id INTEGER PRIMARY KEY, display_name TEXT, role TEXT, branch TEXT, joined_on DATE);
CREATE TABLE customers (customer_id INTEGER PRIMARY KEY, name TEXT, kind TEXT, borough TEXT, email TEXT);
CREATE TABLE callouts (
  callout_id INTEGER PRIMARY KEY,
  customer_id INTEGER REFERENCES customers (customer_id),
  locksmith_id INTEGER REFERENCES staff (staff_id),
  dispatcher_id INTEGER REFERENCES staff (staff_id),
  job_type TEXT,
  out_of_hours BOOLEAN,
  called_at TIMESTAMP,
  paid_at TIMESTAMP,
  response_minutes INTEGER,
  work_minutes INTEGER,
  quoted_amount NUMERIC,
  billed_amount NUMERIC,
  needed_return_visit BOOLEAN
);
CREATE TABLE products (product_id INTEGER PRIMARY KEY, product_name TEXT, brand TEXT, in_stock INTEGER, reorder_level INTEGER);
CREATE TABLE fitted_parts (
  fitted_part_id INTEGER PRIMARY KEY,
  callout_id INTEGER REFERENCES callouts (callout_id),
  product_id INTEGER REFERENCES products (product_id),
  quantity INTEGER,
  unit_cost NUMERIC,
  unit_price NUMERIC
);
