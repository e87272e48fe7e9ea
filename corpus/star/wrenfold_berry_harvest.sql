CREATE TABLE dimDate (dateKey INTEGER PRIMARY KEY, harvestDate DATE, harvestYear INTEGER);
CREATE TABLE dimField (fieldKey INTEGER PRIMARY KEY, fieldName TEXT, crop TEXT, cover TEXT, hectares REAL, plantedYear INTEGER);
CREATE TABLE dimPicker (pickerKey INTEGER PRIMARY KEY, pickerName TEXT, team TEXT, nationality TEXT, isReturnee BOOLEAN, birthDate DATE);
CREATE TABLE dimBuyer (buyerKey INTEGER PRIMARY KEY, buyerName TEXT, outletType TEXT);
CREATE TABLE factPicking (
  pickingKey INTEGER PRIMARY KEY,
  dateKey INTEGER REFERENCES dimDate (dateKey),
  fieldKey INTEGER REFERENCES dimField (fieldKey),
  pickerKey INTEGER REFERENCES dimPicker (pickerKey),
  hoursPicked REAL,
  trays INTEGER,
  pickedKg REAL,
  bruisedKg REAL,
  piecePay NUMERIC,
  topUpPay NUMERIC
);
CREATE TABLE factDispatch (
  dispatchKey INTEGER PRIMARY KEY,
  dateKey INTEGER REFERENCES dimDate (dateKey),
  fieldKey INTEGER REFERENCES dimField (fieldKey),
  buyerKey INTEGER REFERENCES dimBuyer (buyerKey),
  punnets INTEGER,
  punnetsReturned INTEGER,
  pricePerPunnet NUMERIC,
  freightCost NUMERIC
);
