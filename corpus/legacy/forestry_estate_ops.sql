CREATE TABLE tlkpForest (
  ForestID INTEGER PRIMARY KEY,
  ForestName TEXT
);
CREATE TABLE tlkpSoil (
  SoilID INTEGER PRIMARY KEY,
  SoilName TEXT
);
CREATE TABLE tlkpSpecies (
  SpeciesID INTEGER PRIMARY KEY,
  CommonName TEXT,
  LatinName TEXT,
  IsConifer INTEGER
);
CREATE TABLE tblForester (
  ForesterID INTEGER PRIMARY KEY,
  ForesterName TEXT,
  Mobile TEXT,
  dteCreated DATE,
  dteModified DATE,
  txtModifiedBy TEXT
);
CREATE TABLE tblBlock (
  BlockID INTEGER PRIMARY KEY,
  BlockName TEXT,
  ForestID INTEGER REFERENCES tlkpForest(ForestID),
  ForesterID INTEGER REFERENCES tblForester(ForesterID),
  DeerFenced TEXT,
  dteCreated DATE,
  dteModified DATE,
  txtModifiedBy TEXT
);
CREATE TABLE tblStand (
  StandID INTEGER PRIMARY KEY,
  StandRef TEXT,
  BlockID INTEGER REFERENCES tblBlock(BlockID),
  SpeciesID INTEGER REFERENCES tlkpSpecies(SpeciesID),
  SoilID INTEGER REFERENCES tlkpSoil(SoilID),
  GrossHa REAL,
  NetHa REAL,
  PlantYear INTEGER,
  PlannedFellYear INTEGER,
  YieldClass INTEGER,
  dteCreated DATE,
  dteModified DATE,
  txtModifiedBy TEXT
);
CREATE TABLE tlkpDesignation (
  DesigID INTEGER PRIMARY KEY,
  DesigName TEXT
);
CREATE TABLE tjnStandDesig (
  StandID INTEGER REFERENCES tblStand(StandID),
  DesigID INTEGER REFERENCES tlkpDesignation(DesigID)
);
CREATE TABLE tlkpOpType (
  OpTypeID INTEGER PRIMARY KEY,
  OpTypeName TEXT
);
CREATE TABLE tblContractor (
  ContractorID INTEGER PRIMARY KEY,
  ContractorName TEXT,
  CertExpiry DATE,
  dteCreated DATE,
  dteModified DATE,
  txtModifiedBy TEXT
);
CREATE TABLE tblOperation (
  OpID INTEGER PRIMARY KEY,
  OpRef TEXT,
  StandID INTEGER REFERENCES tblStand(StandID),
  OpTypeID INTEGER REFERENCES tlkpOpType(OpTypeID),
  ContractorID INTEGER REFERENCES tblContractor(ContractorID),
  dteStart DATE,
  dteFinish DATE,
  BudgetCost REAL,
  ActualCost REAL,
  dteCreated DATE,
  dteModified DATE,
  txtModifiedBy TEXT
);
CREATE TABLE tblBuyer (
  BuyerID INTEGER PRIMARY KEY,
  BuyerName TEXT,
  PayTermsDays INTEGER,
  dteCreated DATE,
  dteModified DATE,
  txtModifiedBy TEXT
);
CREATE TABLE tlkpGrade (
  GradeID INTEGER PRIMARY KEY,
  GradeName TEXT
);
CREATE TABLE tblTimberSale (
  SaleID INTEGER PRIMARY KEY,
  TicketNo TEXT,
  OpID INTEGER REFERENCES tblOperation(OpID),
  BuyerID INTEGER REFERENCES tblBuyer(BuyerID),
  GradeID INTEGER REFERENCES tlkpGrade(GradeID),
  dteSold DATE,
  Tonnes REAL,
  PricePerTonne REAL,
  SaleValue REAL
);
CREATE TABLE tblHealthCheck (
  CheckID INTEGER PRIMARY KEY,
  StandID INTEGER REFERENCES tblStand(StandID),
  dteChecked DATE,
  Finding TEXT,
  PctAffected INTEGER
);
