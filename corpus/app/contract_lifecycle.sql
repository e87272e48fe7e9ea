CREATE TABLE users (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80),
  email VARCHAR(120),
  function VARCHAR(14)
);
CREATE TABLE counterparties (
  id INTEGER PRIMARY KEY,
  name VARCHAR(120),
  relationship VARCHAR(10),
  risk_rating SMALLINT,
  screened_on DATE
);
CREATE TABLE contracts (
  id INTEGER PRIMARY KEY,
  counterparty_id INTEGER REFERENCES counterparties(id),
  owner_id INTEGER REFERENCES users(id),
  lawyer_id INTEGER REFERENCES users(id),
  master_id INTEGER REFERENCES contracts(id),
  title VARCHAR(160),
  kind VARCHAR(12),
  status VARCHAR(12),
  our_paper BOOLEAN,
  governing_law VARCHAR(20),
  annual_value NUMERIC(12,2),
  liability_cap NUMERIC(12,2),
  auto_renews BOOLEAN,
  notice_days INTEGER,
  redline_rounds INTEGER,
  requested_on DATE,
  signed_on DATE,
  ends_on DATE
);
CREATE TABLE obligations (
  id INTEGER PRIMARY KEY,
  contract_id INTEGER REFERENCES contracts(id),
  summary VARCHAR(80),
  owed_by VARCHAR(6),
  penalty NUMERIC(10,2),
  due_on DATE,
  met_on DATE
);
