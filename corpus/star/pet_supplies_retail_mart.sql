CREATE TABLE dim_days (
  day_id INTEGER PRIMARY KEY,
  date_day DATE,
  year_num INTEGER,
  day_name TEXT,
  is_weekend BOOLEAN
);

CREATE TABLE dim_skus (
  sku_id INTEGER PRIMARY KEY,
  sku_name TEXT,
  pet_type TEXT,
  department TEXT,
  is_own_label BOOLEAN,
  pack_weight_g INTEGER,
  rrp DECIMAL(12,2),
  listed_on DATE,
  delisted_on DATE
);

CREATE TABLE dim_shops (
  shop_id INTEGER PRIMARY KEY,
  shop_name TEXT,
  shop_format TEXT,
  province TEXT,
  manager_name TEXT,
  area_manager_name TEXT,
  opened_on DATE,
  refitted_on DATE
);

CREATE TABLE dim_members (
  member_id INTEGER PRIMARY KEY,
  member_name TEXT,
  postcode TEXT,
  tier TEXT,
  points_balance INTEGER,
  joined_on DATE
);

CREATE TABLE fct_basket_items (
  basket_item_id INTEGER PRIMARY KEY,
  receipt_id INTEGER,
  day_id INTEGER REFERENCES dim_days (day_id),
  sku_id INTEGER REFERENCES dim_skus (sku_id),
  shop_id INTEGER REFERENCES dim_shops (shop_id),
  member_id INTEGER REFERENCES dim_members (member_id),
  till_type TEXT,
  tender TEXT,
  units INTEGER,
  unit_price DECIMAL(12,2),
  unit_cost DECIMAL(12,2)
);

CREATE TABLE fct_replenishments (
  replenishment_id INTEGER PRIMARY KEY,
  day_id INTEGER REFERENCES dim_days (day_id),
  sku_id INTEGER REFERENCES dim_skus (sku_id),
  shop_id INTEGER REFERENCES dim_shops (shop_id),
  units_requested INTEGER,
  units_received INTEGER,
  units_damaged INTEGER,
  freight_cost DECIMAL(12,2)
);
