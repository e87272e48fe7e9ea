CREATE TABLE users (
  id INTEGER PRIMARY KEY,
  display_name VARCHAR(80),
  email VARCHAR(120),
  team VARCHAR(30),
  is_admin BOOLEAN,
  last_login_at TIMESTAMP
);
CREATE TABLE projects (
  id INTEGER PRIMARY KEY,
  name VARCHAR(60),
  slug VARCHAR(20),
  archived BOOLEAN
);
CREATE TABLE sprints (
  id INTEGER PRIMARY KEY,
  name VARCHAR(30),
  starts_on DATE,
  ends_on DATE,
  goal TEXT
);
CREATE TABLE issues (
  id INTEGER PRIMARY KEY,
  project_id INTEGER REFERENCES projects(id),
  sprint_id INTEGER REFERENCES sprints(id),
  parent_id INTEGER REFERENCES issues(id),
  reporter_id INTEGER REFERENCES users(id),
  assignee_id INTEGER REFERENCES users(id),
  title VARCHAR(200),
  kind VARCHAR(10),
  priority INTEGER,
  state VARCHAR(20),
  story_points INTEGER,
  created_at TIMESTAMP,
  due_on DATE,
  closed_at TIMESTAMP
);
CREATE TABLE worklogs (
  id INTEGER PRIMARY KEY,
  issue_id INTEGER REFERENCES issues(id),
  user_id INTEGER REFERENCES users(id),
  seconds_spent INTEGER,
  logged_on DATE
);
