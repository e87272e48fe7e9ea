CREATE TABLE Quilters (QuilterNumber INTEGER PRIMARY KEY, MaidenName TEXT, FullName TEXT, County TEXT, Faith TEXT, Occupation TEXT, BirthYear INTEGER, NumberOfChildren INTEGER);
CREATE TABLE Patterns (PatternNumber INTEGER PRIMARY KEY, PatternName TEXT, Technique TEXT, PiecesPerBlock INTEGER);
CREATE TABLE Quilts (QuiltNumber INTEGER PRIMARY KEY, QuiltTitle TEXT, QuilterNumber INTEGER REFERENCES Quilters(QuilterNumber), PatternNumber INTEGER REFERENCES Patterns(PatternNumber), YearBegun INTEGER, YearFinished INTEGER, Purpose TEXT, MainColor TEXT, Batting TEXT, WidthIn INTEGER, LengthIn INTEGER, BlockCount INTEGER, StitchesPerInch INTEGER, HandSewn BOOLEAN, AppraisalUSD REAL);
CREATE TABLE Fabrics (FabricNumber INTEGER PRIMARY KEY, FabricName TEXT, Fiber TEXT);
CREATE TABLE QuiltFabrics (QuiltNumber INTEGER REFERENCES Quilts(QuiltNumber), FabricNumber INTEGER REFERENCES Fabrics(FabricNumber), Yards REAL, WasSalvaged BOOLEAN, PRIMARY KEY (QuiltNumber, FabricNumber));
CREATE TABLE FairShowings (ShowingNumber INTEGER PRIMARY KEY, QuiltNumber INTEGER REFERENCES Quilts(QuiltNumber), FairName TEXT, ShownOn DATE, Ribbon TEXT, JudgesPoints INTEGER, PublicVotes INTEGER);
