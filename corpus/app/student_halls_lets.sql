CREATE TABLE residences (id integer PRIMARY KEY, name varchar, campus varchar, catered boolean, built_year integer);
CREATE TABLE rooms (id integer PRIMARY KEY, residence_id integer REFERENCES residences(id), number varchar, room_type varchar, floor integer, area_sqm decimal, accessible boolean, advertised_rent decimal);
CREATE TABLE students (id integer PRIMARY KEY, full_name varchar, email varchar, faculty varchar, study_year integer, international boolean, guarantor_name varchar);
CREATE TABLE tenancies (id integer PRIMARY KEY, room_id integer REFERENCES rooms(id), student_id integer REFERENCES students(id), state varchar, signed_on date, moves_in_on date, moves_out_on date, weeks integer, weekly_rent decimal, deposit_taken decimal, deposit_withheld decimal);
CREATE TABLE rent_payments (id integer PRIMARY KEY, tenancy_id integer REFERENCES tenancies(id), amount decimal, payer varchar, due_on date, received_on date);
CREATE TABLE conduct_notices (id integer PRIMARY KEY, tenancy_id integer REFERENCES tenancies(id), offence varchar, fine decimal, appealed boolean, served_on date);
