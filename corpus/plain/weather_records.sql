CREATE TABLE wx_station (
  wmo INTEGER PRIMARY KEY,
  stname TEXT,
  province TEXT,
  elev INTEGER,
  lat REAL,
  since_yr INTEGER,
  operator TEXT
);

CREATE TABLE daily_obs (
  obs_id INTEGER PRIMARY KEY,
  wmo INTEGER REFERENCES wx_station (wmo),
  obs_date DATE,
  tmax REAL,
  tmin REAL,
  precip_mm REAL,
  wind_kph REAL,
  sun_hrs REAL,
  humidity INTEGER
);

CREATE TABLE climate_normal (
  wmo INTEGER REFERENCES wx_station (wmo),
  mon TEXT,
  highest REAL,
  lowest REAL,
  average REAL,
  rain_days INTEGER,
  PRIMARY KEY (wmo, mon)
);

CREATE TABLE storm (
  storm_id INTEGER PRIMARY KEY,
  storm_name TEXT,
  season INTEGER,
  category INTEGER,
  peak_wind INTEGER,
  min_pressure INTEGER,
  fatalities INTEGER,
  damage_m REAL
);

CREATE TABLE storm_hit (
  storm_id INTEGER REFERENCES storm (storm_id),
  wmo INTEGER REFERENCES wx_station (wmo),
  gust INTEGER,
  PRIMARY KEY (storm_id, wmo)
);
