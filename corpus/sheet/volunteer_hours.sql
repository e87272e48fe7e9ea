CREATE TABLE "Form Responses 1" (
  Timestamp TIMESTAMP,
  "Your name" TEXT,
  "Email address" TEXT,
  "Age group" TEXT,
  "Which reserve were you at?" TEXT,
  "What did you do?" TEXT,
  "How many hours?" REAL,
  "Were you leading the group?" TEXT,
  "How did you get there?" TEXT,
  "Miles travelled" INTEGER,
  "Expenses claimed (£)" REAL,
  "Bags of rubbish collected" INTEGER,
  "Trees planted" INTEGER,
  "Enjoyment (1-10)" INTEGER,
  "Any accidents or near misses?" TEXT,
  "Comments" TEXT
);
