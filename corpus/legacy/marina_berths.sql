CREATE TABLE tblPontoon (
  PontID INTEGER PRIMARY KEY,
  strPontoon VARCHAR(12),
  ynPower CHAR(1),
  dblDepthM REAL -- at low water
);

CREATE TABLE tblBerth (
  BerthID INTEGER PRIMARY KEY,
  PontID INTEGER,
  strBerthNo VARCHAR(5),
  dblMaxLenM REAL,
  curAnnualRate DECIMAL(12,2),
  ynOutOfUse CHAR(1)
);

CREATE TABLE tblOwner (
  OwnerID INTEGER PRIMARY KEY,
  strOwner VARCHAR(40),
  strEmail VARCHAR(60),
  strCounty VARCHAR(15),
  dtJoined DATE,
  ynDirectDebit CHAR(1)
);

CREATE TABLE tblBoat (
  BoatID INTEGER PRIMARY KEY,
  OwnerID INTEGER,
  BerthID INTEGER,
  strBoatName VARCHAR(30),
  intBoatType INTEGER,
  dblLOA REAL, -- length in metres
  dblDraft REAL,
  intYearBuilt INTEGER,
  ynLiveaboard CHAR(1),
  dtSafetyCertExp DATE
);

CREATE TABLE tblCharge (
  ChargeID INTEGER PRIMARY KEY,
  BoatID INTEGER,
  dtCharge DATE,
  strChgCode CHAR(3),
  dblQty REAL,
  curNet DECIMAL(12,2),
  curVAT DECIMAL(12,2),
  curGross DECIMAL(12,2),
  dtPaid DATE
);

CREATE TABLE tblLift (
  LiftID INTEGER PRIMARY KEY,
  BoatID INTEGER,
  dtOut DATE,
  dtBackIn DATE,
  strWork VARCHAR(15),
  dblTonnes REAL
);
