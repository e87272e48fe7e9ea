CREATE TABLE Chapel (ChapelRef INTEGER PRIMARY KEY, Dedication TEXT, Deanery TEXT, Denomination TEXT, Seats INTEGER, IsRedundant BOOLEAN);
CREATE TABLE Artist (ArtistRef INTEGER PRIMARY KEY, GivenName TEXT, FamilyName TEXT, Gender TEXT, Movement TEXT, Studio TEXT, YearOfBirth INTEGER);
CREATE TABLE Glazing (GlazingRef INTEGER PRIMARY KEY, Title TEXT, ChapelRef INTEGER REFERENCES Chapel(ChapelRef), DesignerRef INTEGER REFERENCES Artist(ArtistRef), PainterRef INTEGER REFERENCES Artist(ArtistRef), Position TEXT, Shape TEXT, Lights INTEGER, HeightCm INTEGER, WidthCm INTEGER, YearCommissioned INTEGER, YearInstalled INTEGER, OriginalCost REAL, InMemoryOf TEXT, IsSigned BOOLEAN);
CREATE TABLE Motif (MotifRef INTEGER PRIMARY KEY, MotifName TEXT, Theme TEXT);
CREATE TABLE GlazingMotif (GlazingRef INTEGER REFERENCES Glazing(GlazingRef), MotifRef INTEGER REFERENCES Motif(MotifRef), PRIMARY KEY (GlazingRef, MotifRef));
CREATE TABLE Damage (DamageRef INTEGER PRIMARY KEY, GlazingRef INTEGER REFERENCES Glazing(GlazingRef), Cause TEXT, NoticedOn DATE, RepairedOn DATE, PanesBroken INTEGER, QuotedCost REAL, FinalCost REAL);
