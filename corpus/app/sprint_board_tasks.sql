CREATE TABLE "Workspace" ("id" INTEGER PRIMARY KEY, "name" TEXT, "plan" TEXT);
CREATE TABLE "Member" ("id" INTEGER PRIMARY KEY, "name" TEXT, "email" TEXT, "role" TEXT, "deactivatedAt" DATETIME);
CREATE TABLE "Epic" ("id" INTEGER PRIMARY KEY, "workspaceId" INTEGER REFERENCES "Workspace"("id"), "name" TEXT, "health" TEXT, "targetDate" DATE);
CREATE TABLE "Task" ("id" INTEGER PRIMARY KEY, "epicId" INTEGER REFERENCES "Epic"("id"), "creatorId" INTEGER REFERENCES "Member"("id"), "assigneeId" INTEGER REFERENCES "Member"("id"), "blockedById" INTEGER REFERENCES "Task"("id"), "title" TEXT, "type" TEXT, "lane" TEXT, "priority" INTEGER, "points" INTEGER, "estimateHours" REAL, "spentHours" REAL, "createdAt" DATETIME, "startedAt" DATETIME, "dueDate" DATE, "doneAt" DATETIME);
CREATE TABLE "ChecklistItem" ("id" INTEGER PRIMARY KEY, "taskId" INTEGER REFERENCES "Task"("id"), "text" TEXT, "checked" BOOLEAN);
CREATE TABLE "Attachment" ("id" INTEGER PRIMARY KEY, "taskId" INTEGER REFERENCES "Task"("id"), "fileName" TEXT, "sizeBytes" INTEGER, "uploadedAt" DATETIME);
