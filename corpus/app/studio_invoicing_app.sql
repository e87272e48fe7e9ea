CREATE TABLE clients (id INTEGER PRIMARY KEY, company_name varchar(191), contact_person varchar(191), country varchar(191), payment_terms_days int, vat_number varchar(191), created_at timestamp, deleted_at timestamp);
CREATE TABLE users (id INTEGER PRIMARY KEY, name varchar(191), role varchar(191));
CREATE TABLE invoices (id INTEGER PRIMARY KEY, client_id int REFERENCES clients(id), created_by int REFERENCES users(id), approved_by int REFERENCES users(id), invoice_no varchar(191), status varchar(191), subtotal decimal(12,2), vat decimal(12,2), total decimal(12,2), amount_paid decimal(12,2), is_recurring tinyint(1), due_date date, invoice_date date, viewed_at timestamp);
CREATE TABLE invoice_items (id INTEGER PRIMARY KEY, invoice_id int REFERENCES invoices(id), service varchar(191), hours decimal(8,2), hourly_rate decimal(8,2));
CREATE TABLE reminders (id INTEGER PRIMARY KEY, invoice_id int REFERENCES invoices(id), tone varchar(191), sent_at timestamp);
CREATE TABLE estimates (id INTEGER PRIMARY KEY, client_id int REFERENCES clients(id), estimate_no varchar(191), status varchar(191), quoted_total decimal(12,2), sent_on date, valid_until date);
