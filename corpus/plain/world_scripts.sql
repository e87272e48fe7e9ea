CREATE TABLE lang_family (
  fam_id INTEGER PRIMARY KEY,
  fam_name TEXT,
  homeland TEXT,
  num_branches INTEGER
);

CREATE TABLE writing_system (
  ws_id INTEGER PRIMARY KEY,
  ws_name TEXT,
  kind TEXT,
  direction TEXT,
  num_letters INTEGER,
  first_used INTEGER
);

CREATE TABLE language (
  iso TEXT PRIMARY KEY,
  lang_name TEXT,
  fam_id INTEGER REFERENCES lang_family (fam_id),
  ws_id INTEGER REFERENCES writing_system (ws_id),
  speakers INTEGER,
  n_vowels INTEGER,
  word_order TEXT,
  tonal BOOLEAN,
  vitality TEXT
);

CREATE TABLE grammar_book (
  book_id INTEGER PRIMARY KEY,
  title TEXT,
  iso TEXT REFERENCES language (iso),
  author TEXT,
  pub_year INTEGER,
  pages INTEGER,
  price REAL
);

CREATE TABLE loanword (
  lw_id INTEGER PRIMARY KEY,
  word TEXT,
  donor TEXT REFERENCES language (iso),
  borrower TEXT REFERENCES language (iso),
  century INTEGER,
  topic TEXT
);
