CREATE TABLE Branch (
  branchId INTEGER PRIMARY KEY,
  branchName TEXT,
  town TEXT
);

CREATE TABLE Author (
  authorId INTEGER PRIMARY KEY,
  name TEXT,
  nationality TEXT,
  born DATE
);

CREATE TABLE Book (
  bookId INTEGER PRIMARY KEY,
  title TEXT,
  authorId INTEGER REFERENCES Author (authorId),
  genre TEXT,
  language TEXT,
  pages INTEGER,
  publishedYear INTEGER,
  isbn TEXT
);

CREATE TABLE Copy (
  copyId INTEGER PRIMARY KEY,
  bookId INTEGER REFERENCES Book (bookId),
  branchId INTEGER REFERENCES Branch (branchId),
  condition TEXT,
  purchasePrice REAL,
  acquiredOn DATE,
  lost BOOLEAN
);

CREATE TABLE Borrower (
  borrowerId INTEGER PRIMARY KEY,
  firstName TEXT,
  lastName TEXT,
  email TEXT,
  town TEXT,
  joinedOn DATE,
  isChild BOOLEAN
);

CREATE TABLE Loan (
  loanId INTEGER PRIMARY KEY,
  copyId INTEGER REFERENCES Copy (copyId),
  borrowerId INTEGER REFERENCES Borrower (borrowerId),
  loanedOn DATE,
  dueOn DATE,
  returnedOn DATE,
  renewals INTEGER,
  fine REAL
);
