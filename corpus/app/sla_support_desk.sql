CREATE TABLE organisations (id bigint PRIMARY KEY, name varchar(255), tier varchar(20), country varchar(60), seats int, contract_ends_on date);
CREATE TABLE agents (id bigint PRIMARY KEY, name varchar(255), email varchar(255), shift varchar(10), hired_at date, is_contractor tinyint(1));
CREATE TABLE queues (id bigint PRIMARY KEY, name varchar(255), target_minutes int);
CREATE TABLE tickets (id bigint PRIMARY KEY, reference varchar(12), organisation_id bigint REFERENCES organisations(id), queue_id bigint REFERENCES queues(id), assignee_id bigint REFERENCES agents(id), escalated_to_id bigint REFERENCES agents(id), subject varchar(255), priority varchar(10), status varchar(12), channel varchar(10), first_reply_minutes int, handling_minutes int, reopen_count int, csat_score int, created_at timestamp, due_at timestamp, solved_at timestamp, deleted_at timestamp);
CREATE TABLE replies (id bigint PRIMARY KEY, ticket_id bigint REFERENCES tickets(id), is_internal tinyint(1), word_count int, sent_at timestamp);
CREATE TABLE service_credits (id bigint PRIMARY KEY, ticket_id bigint REFERENCES tickets(id), reason varchar(20), amount_cents int, issued_at timestamp);
