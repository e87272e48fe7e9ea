CREATE TABLE customers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  email TEXT,
  is_reseller BOOLEAN,
  two_factor BOOLEAN,
  card_expires_on DATE,
  created_at TIMESTAMP
);
CREATE TABLE extensions (
  id INTEGER PRIMARY KEY,
  tld TEXT,
  wholesale_cents INTEGER,
  retail_cents INTEGER
);
CREATE TABLE domains (
  id INTEGER PRIMARY KEY,
  customer_id INTEGER REFERENCES customers(id),
  extension_id INTEGER REFERENCES extensions(id),
  hostname TEXT,
  status TEXT,
  auto_renew BOOLEAN,
  privacy BOOLEAN,
  locked BOOLEAN,
  dns_provider TEXT,
  registered_on DATE,
  expires_on DATE
);
CREATE TABLE charges (
  id INTEGER PRIMARY KEY,
  domain_id INTEGER REFERENCES domains(id),
  kind TEXT,
  years INTEGER,
  amount_cents INTEGER,
  outcome TEXT,
  gateway TEXT,
  charged_at TIMESTAMP
);
CREATE TABLE abuse_reports (
  id INTEGER PRIMARY KEY,
  domain_id INTEGER REFERENCES domains(id),
  category TEXT,
  upheld BOOLEAN,
  received_at TIMESTAMP,
  reviewed_at TIMESTAMP
);
