CREATE TABLE customers (
  id INTEGER PRIMARY KEY,
  name VARCHAR(255),
  email VARCHAR(255),
  state CHAR(2),
  referred_by INTEGER REFERENCES customers(id),
  created_at TIMESTAMP,
  updated_at TIMESTAMP
);
CREATE TABLE subscriptions (
  id INTEGER PRIMARY KEY,
  customer_id INTEGER REFERENCES customers(id),
  plan VARCHAR(20),
  meals_per_week TINYINT,
  status VARCHAR(20),
  started_on DATE,
  cancelled_on DATE,
  cancel_reason VARCHAR(40)
);
CREATE TABLE recipes (
  id INTEGER PRIMARY KEY,
  title VARCHAR(120),
  cuisine VARCHAR(30),
  calories INTEGER,
  prep_minutes INTEGER,
  is_vegetarian TINYINT(1),
  food_cost DECIMAL(6,2)
);
CREATE TABLE boxes (
  id INTEGER PRIMARY KEY,
  subscription_id INTEGER REFERENCES subscriptions(id),
  box_no VARCHAR(12),
  status VARCHAR(20),
  delivery_date DATE,
  amount DECIMAL(8,2),
  credit_applied DECIMAL(8,2),
  promo_code VARCHAR(20)
);
CREATE TABLE box_items (
  id INTEGER PRIMARY KEY,
  box_id INTEGER REFERENCES boxes(id),
  recipe_id INTEGER REFERENCES recipes(id),
  servings TINYINT,
  rating TINYINT
);
