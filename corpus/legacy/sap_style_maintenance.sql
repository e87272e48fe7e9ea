CREATE TABLE T_WERK (
  WERKS CHAR(4) PRIMARY KEY, -- plant
  NAME1 VARCHAR(30) -- plant name
);

CREATE TABLE T_EQUI (
  EQUNR VARCHAR(10) PRIMARY KEY, -- equipment number
  EQKTX VARCHAR(40), -- equipment description
  WERKS CHAR(4),
  HERST VARCHAR(30), -- manufacturer
  BAUJJ INTEGER, -- year built
  ANSWT DECIMAL(12,2), -- acquisition value
  ABCKZ CHAR(1), -- criticality, A is highest
  GWLEN DATE -- warranty end
);

CREATE TABLE T_ARBPL (
  ARBPL VARCHAR(8) PRIMARY KEY, -- work centre
  KTEXT VARCHAR(30),
  TARIF DECIMAL(12,2) -- hourly rate
);

CREATE TABLE T_AUFK (
  AUFNR INTEGER PRIMARY KEY, -- order number
  EQUNR VARCHAR(10),
  AUART CHAR(4), -- order type
  PRIOK INTEGER, -- priority, 1 is most urgent
  STTXT CHAR(4), -- status
  ERDAT DATE, -- created on
  ERNAM VARCHAR(12), -- created by
  GLTRP DATE, -- planned finish
  GETRI DATE, -- actual finish
  PKOST DECIMAL(12,2), -- planned cost
  IKOST DECIMAL(12,2), -- actual cost
  MSAUS CHAR(1) -- production stopped
);

CREATE TABLE T_AFRU (
  RUECK INTEGER PRIMARY KEY, -- confirmation number
  AUFNR INTEGER,
  ARBPL VARCHAR(8) REFERENCES T_ARBPL (ARBPL),
  BUDAT DATE, -- posting date
  ISMNW REAL, -- actual work in hours
  PERNR INTEGER, -- personnel number
  STOKZ CHAR(1) -- reversed
);
