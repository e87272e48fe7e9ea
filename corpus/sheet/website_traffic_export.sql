CREATE TABLE page_stats (
  "Day" DATE,
  "Page Path" TEXT,
  "Channel" TEXT,
  "Device" TEXT,
  "Browser" TEXT,
  "Visitor Type" TEXT,
  "Sessions" INTEGER,
  "Pageviews" INTEGER,
  "Bounces" INTEGER,
  "Sign-ups" INTEGER,
  "Avg. Time on Page (s)" REAL,
  "Load Time (ms)" INTEGER,
  "Errors" INTEGER
);
