CREATE TABLE dim_pub_date (
  pub_date_id INTEGER PRIMARY KEY,
  pub_date DATE,
  pub_year INTEGER,
  pub_weekday TEXT
);

CREATE TABLE dim_journalist (
  journalist_id INTEGER PRIMARY KEY,
  byline TEXT,
  desk TEXT,
  is_freelance BOOLEAN,
  editor_id INTEGER REFERENCES dim_journalist (journalist_id)
);

CREATE TABLE dim_article (
  article_id INTEGER PRIMARY KEY,
  headline TEXT,
  journalist_id INTEGER REFERENCES dim_journalist (journalist_id),
  published_at TIMESTAMP,
  story_format TEXT,
  word_count INTEGER,
  paywalled BOOLEAN,
  has_video BOOLEAN,
  corrections INTEGER,
  commission_fee DECIMAL(12,2)
);

CREATE TABLE dim_referrer (
  referrer_id INTEGER PRIMARY KEY,
  referrer TEXT,
  is_owned BOOLEAN
);

CREATE TABLE fact_readership (
  readership_id INTEGER PRIMARY KEY,
  pub_date_id INTEGER REFERENCES dim_pub_date (pub_date_id),
  article_id INTEGER REFERENCES dim_article (article_id),
  referrer_id INTEGER REFERENCES dim_referrer (referrer_id),
  reader_status TEXT,
  pageviews INTEGER,
  engaged_seconds INTEGER,
  shares INTEGER,
  comments INTEGER,
  new_subs INTEGER,
  ad_revenue DECIMAL(12,2)
);
