CREATE TABLE Cultivar (CultivarID INTEGER PRIMARY KEY, CultivarName TEXT, CountyOfOrigin TEXT, YearRaised INTEGER, PrimaryUse TEXT, SkinColour TEXT, RipeningSeason TEXT, StorageWeeks INTEGER, SugarBrix REAL, AcidGramsPerLitre REAL, IsTriploid BOOLEAN, SeedParentID INTEGER REFERENCES Cultivar(CultivarID), PollenParentID INTEGER REFERENCES Cultivar(CultivarID));
CREATE TABLE Orchard (OrchardID INTEGER PRIMARY KEY, OrchardName TEXT, Custodian TEXT, SoilType TEXT, Hectares REAL, OpenToPublic BOOLEAN);
CREATE TABLE Tree (TreeID INTEGER PRIMARY KEY, CultivarID INTEGER REFERENCES Cultivar(CultivarID), OrchardID INTEGER REFERENCES Orchard(OrchardID), Rootstock TEXT, GraftedOn DATE, PlantedOn DATE, GirthCm REAL, HeightM REAL, Vigour TEXT);
CREATE TABLE Disease (DiseaseID INTEGER PRIMARY KEY, DiseaseName TEXT, Agent TEXT);
CREATE TABLE CultivarResistance (CultivarID INTEGER REFERENCES Cultivar(CultivarID), DiseaseID INTEGER REFERENCES Disease(DiseaseID), PRIMARY KEY (CultivarID, DiseaseID));
CREATE TABLE Picking (PickingID INTEGER PRIMARY KEY, TreeID INTEGER REFERENCES Tree(TreeID), PickedOn DATE, SoundKg REAL, WindfallKg REAL);
