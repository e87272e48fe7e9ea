CREATE TABLE Township (TownshipCode TEXT PRIMARY KEY, TownshipName TEXT, Hundred TEXT, EnclosureYear INTEGER, Households1841 INTEGER);
CREATE TABLE Field (FieldNo INTEGER PRIMARY KEY, ModernName TEXT, TownshipCode TEXT REFERENCES Township(TownshipCode), Acres REAL, LandUse TEXT, Landowner TEXT, Occupier TEXT, TitheShillings REAL, RentShillings REAL, IsBuiltOver BOOLEAN);
CREATE TABLE Element (ElementNo INTEGER PRIMARY KEY, Headword TEXT, SourceTongue TEXT, Meaning TEXT, Category TEXT);
CREATE TABLE Derivation (FieldNo INTEGER REFERENCES Field(FieldNo), ElementNo INTEGER REFERENCES Element(ElementNo), Certainty TEXT, PRIMARY KEY (FieldNo, ElementNo));
CREATE TABLE Attestation (AttestationNo INTEGER PRIMARY KEY, FieldNo INTEGER REFERENCES Field(FieldNo), Spelling TEXT, AttestedYear INTEGER, SourceKind TEXT, Transcriber TEXT, TranscribedOn DATE, IsChecked BOOLEAN);
