CREATE TABLE venue (venue_id serial PRIMARY KEY, venue_name text, district text);
CREATE TABLE court (court_id serial PRIMARY KEY, venue_id int REFERENCES venue(venue_id), court_name text, surface text, indoor boolean, resurfaced_on date);
CREATE TABLE player (player_id serial PRIMARY KEY, full_name text, mobile text, membership text, skill_rating numeric, wallet_balance numeric, birth_date date, registered_at timestamptz);
CREATE TABLE reservation (reservation_id serial PRIMARY KEY, court_id int REFERENCES court(court_id), booker_id int REFERENCES player(player_id), partner_id int REFERENCES player(player_id), purpose text, made_at timestamptz, play_at timestamptz, cancelled_at timestamptz, slot_minutes int, player_count int, rackets_hired int, court_fee numeric, lighting_fee numeric, racket_fee numeric);
CREATE TABLE court_closure (closure_id serial PRIMARY KEY, court_id int REFERENCES court(court_id), cause text, closed_from date, reopened_on date, repair_bill numeric);
