CREATE TABLE "Form Responses" (
  "Timestamp" DATETIME,
  "Your name" TEXT,
  "Your role" TEXT,
  "Ticket type" TEXT,
  "First time attending?" TEXT,
  "Session" TEXT,
  "Speaker" TEXT,
  "Session host" TEXT,
  "Attended via" TEXT,
  "Content rating (1-5)" INTEGER,
  "Speaker rating (1-5)" INTEGER,
  "Audio rating (1-5)" INTEGER,
  "Would you recommend it?" TEXT,
  "Minutes attended" INTEGER,
  "Years in education" INTEGER,
  "Any comments?" TEXT
);
