CREATE TABLE imprints (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE journals (
  id INTEGER PRIMARY KEY,
  title TEXT,
  imprint_id INTEGER REFERENCES imprints(id),
  print_issn TEXT,
  online_issn TEXT,
  is_open_access BOOLEAN,
  list_fee_cents INTEGER,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE sectors (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE institutions (
  id INTEGER PRIMARY KEY,
  name TEXT,
  sector_id INTEGER REFERENCES sectors(id),
  city TEXT,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE authors (
  id INTEGER PRIMARY KEY,
  full_name TEXT,
  email TEXT,
  orcid TEXT,
  institution_id INTEGER REFERENCES institutions(id),
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE editors (
  id INTEGER PRIMARY KEY,
  full_name TEXT,
  email TEXT,
  term_ends_on DATE,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE article_types (
  id INTEGER PRIMARY KEY,
  name TEXT,
  word_limit INTEGER
);
CREATE TABLE manuscripts (
  id INTEGER PRIMARY KEY,
  title TEXT,
  tracking_no TEXT,
  journal_id INTEGER REFERENCES journals(id),
  article_type_id INTEGER REFERENCES article_types(id),
  handling_editor_id INTEGER REFERENCES editors(id),
  status TEXT,
  word_count INTEGER,
  figure_count INTEGER,
  submitted_on DATE,
  decided_on DATE,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE manuscript_authors (
  manuscript_id INTEGER REFERENCES manuscripts(id),
  author_id INTEGER REFERENCES authors(id),
  position INTEGER,
  is_corresponding BOOLEAN
);
CREATE TABLE keywords (
  id INTEGER PRIMARY KEY,
  term TEXT
);
CREATE TABLE manuscript_keywords (
  manuscript_id INTEGER REFERENCES manuscripts(id),
  keyword_id INTEGER REFERENCES keywords(id)
);
CREATE TABLE referees (
  id INTEGER PRIMARY KEY,
  full_name TEXT,
  specialty TEXT,
  is_blocked BOOLEAN,
  created_at DATETIME,
  updated_at DATETIME
);
CREATE TABLE reports (
  id INTEGER PRIMARY KEY,
  manuscript_id INTEGER REFERENCES manuscripts(id),
  referee_id INTEGER REFERENCES referees(id),
  invited_on DATE,
  due_on DATE,
  received_on DATE,
  recommendation TEXT,
  novelty_score INTEGER,
  rigour_score INTEGER
);
CREATE TABLE funders (
  id INTEGER PRIMARY KEY,
  name TEXT
);
CREATE TABLE invoices (
  id INTEGER PRIMARY KEY,
  number TEXT,
  manuscript_id INTEGER REFERENCES manuscripts(id),
  funder_id INTEGER REFERENCES funders(id),
  amount_cents INTEGER,
  waived_cents INTEGER,
  issued_on DATE,
  paid_on DATE,
  created_at DATETIME,
  updated_at DATETIME
);
