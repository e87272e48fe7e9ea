CREATE TABLE writers (id integer PRIMARY KEY, pen_name varchar, staff boolean);
CREATE TABLE publications (id integer PRIMARY KEY, name varchar, niche varchar, cadence varchar);
CREATE TABLE issues (id integer PRIMARY KEY, publication_id integer REFERENCES publications(id), writer_id integer REFERENCES writers(id), editor_id integer REFERENCES writers(id), headline varchar, audience varchar, words integer, recipients integer, opens integer, clicks integer, unsubscribes integer, drafted_at datetime, sent_at datetime);
CREATE TABLE readers (id integer PRIMARY KEY, email varchar, country varchar, acquired_via varchar, confirmed_at datetime);
CREATE TABLE subscriptions (id integer PRIMARY KEY, reader_id integer REFERENCES readers(id), publication_id integer REFERENCES publications(id), plan varchar, monthly_value_cents integer, gifted boolean, started_at datetime, trial_ends_at datetime, canceled_at datetime, cancel_reason varchar);
CREATE TABLE ad_slots (id integer PRIMARY KEY, issue_id integer REFERENCES issues(id), advertiser varchar, placement varchar, price_cents integer, ad_clicks integer);
