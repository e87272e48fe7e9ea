CREATE TABLE dim_game_date (game_date_key INTEGER PRIMARY KEY, game_date DATE, season_year INTEGER);
CREATE TABLE dim_stand (stand_key INTEGER PRIMARY KEY, stand_name TEXT, concourse TEXT, operator TEXT, register_count INTEGER);
CREATE TABLE dim_menu_item (menu_item_key INTEGER PRIMARY KEY, item_name TEXT, menu_group TEXT, menu_price REAL, contains_alcohol BOOLEAN);
CREATE TABLE dim_opponent (opponent_key INTEGER PRIMARY KEY, team_name TEXT, division TEXT, is_rival BOOLEAN);
CREATE TABLE fact_stand_sales (game_date_key INTEGER REFERENCES dim_game_date, stand_key INTEGER REFERENCES dim_stand, menu_item_key INTEGER REFERENCES dim_menu_item, opponent_key INTEGER REFERENCES dim_opponent, qty_prepared INTEGER, qty_sold INTEGER, qty_wasted INTEGER, sales_usd REAL, food_cost_usd REAL, comps_usd REAL, tips_usd REAL);
CREATE TABLE fact_gate (game_date_key INTEGER REFERENCES dim_game_date, opponent_key INTEGER REFERENCES dim_opponent, tickets_sold INTEGER, attendance INTEGER, ticket_revenue_usd REAL, parking_revenue_usd REAL);
