CREATE TABLE form_responses (
  "Timestamp" DATETIME,
  "Email Address" TEXT,
  "Which restaurant did you visit?" TEXT,
  "Meal" TEXT,
  "First visit?" TEXT,
  "Age group" TEXT,
  "Food (1-5)" INTEGER,
  "Service (1-5)" INTEGER,
  "Cleanliness (1-5)" INTEGER,
  "How likely are you to recommend us? (0-10)" INTEGER,
  "Wait (mins)" INTEGER,
  "Spend per head" REAL,
  "Heard about us" TEXT,
  "Comments" TEXT,
  "OK to contact?" TEXT,
  "Followed up on" DATE
);
