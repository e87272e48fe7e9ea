CREATE TABLE companies (
  id INTEGER PRIMARY KEY,
  name NVARCHAR(100),
  parent_id INTEGER REFERENCES companies(id),
  size_band NVARCHAR(10),
  credit_limit DECIMAL(10,2),
  on_stop BIT,
  created_at DATETIME
);
CREATE TABLE staff (
  id INTEGER PRIMARY KEY,
  name NVARCHAR(80),
  desk NVARCHAR(10)
);
CREATE TABLE hampers (
  id INTEGER PRIMARY KEY,
  name NVARCHAR(60),
  has_alcohol BIT,
  list_price DECIMAL(7,2),
  unit_cost DECIMAL(7,2)
);
CREATE TABLE quotes (
  id INTEGER PRIMARY KEY,
  number NVARCHAR(10),
  company_id INTEGER REFERENCES companies(id),
  prepared_by_id INTEGER REFERENCES staff(id),
  approved_by_id INTEGER REFERENCES staff(id),
  occasion NVARCHAR(14),
  state NVARCHAR(10),
  revision INTEGER,
  branded BIT,
  issued_on DATE,
  valid_until DATE,
  needed_by DATE
);
CREATE TABLE quote_lines (
  id INTEGER PRIMARY KEY,
  quote_id INTEGER REFERENCES quotes(id),
  hamper_id INTEGER REFERENCES hampers(id),
  quantity INTEGER,
  unit_price DECIMAL(7,2),
  discount DECIMAL(3,2)
);
