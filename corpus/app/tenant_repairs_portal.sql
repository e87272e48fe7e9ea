CREATE TABLE buildings (
  id INTEGER PRIMARY KEY,
  name VARCHAR(80),
  neighborhood VARCHAR(40),
  year_built INTEGER,
  has_elevator BOOLEAN
);
CREATE TABLE units (
  id INTEGER PRIMARY KEY,
  building_id INTEGER REFERENCES buildings(id),
  unit_number VARCHAR(8),
  bedrooms INTEGER,
  square_feet INTEGER,
  market_rent DECIMAL(8,2)
);
CREATE TABLE leases (
  id INTEGER PRIMARY KEY,
  unit_id INTEGER REFERENCES units(id),
  tenant_name VARCHAR(120),
  tenant_phone VARCHAR(20),
  monthly_rent DECIMAL(8,2),
  deposit DECIMAL(8,2),
  starts_on DATE,
  ends_on DATE,
  autopay BOOLEAN
);
CREATE TABLE vendors (
  id INTEGER PRIMARY KEY,
  company_name VARCHAR(80),
  hourly_rate DECIMAL(6,2),
  preferred BOOLEAN
);
CREATE TABLE work_orders (
  id INTEGER PRIMARY KEY,
  unit_id INTEGER REFERENCES units(id),
  vendor_id INTEGER REFERENCES vendors(id),
  summary VARCHAR(200),
  category VARCHAR(20),
  urgency VARCHAR(10),
  status VARCHAR(12),
  estimated_cost DECIMAL(8,2),
  actual_cost DECIMAL(8,2),
  billed_to_tenant BOOLEAN,
  submitted_at DATETIME,
  completed_at DATETIME
);
