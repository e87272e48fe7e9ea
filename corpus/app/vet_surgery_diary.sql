CREATE TABLE owners (id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, phone TEXT, village TEXT, on_health_plan BOOLEAN, inserted_at TIMESTAMP);
CREATE TABLE animals (id INTEGER PRIMARY KEY, owner_id INTEGER REFERENCES owners(id), name TEXT, species TEXT, sex TEXT, neutered BOOLEAN, weight_kg REAL, microchip TEXT, born_on DATE, booster_due_on DATE);
CREATE TABLE clinicians (id INTEGER PRIMARY KEY, name TEXT, role TEXT, qualified_year INTEGER);
CREATE TABLE consultations (id INTEGER PRIMARY KEY, animal_id INTEGER REFERENCES animals(id), vet_id INTEGER REFERENCES clinicians(id), nurse_id INTEGER REFERENCES clinicians(id), inserted_at TIMESTAMP, scheduled_at TIMESTAMP, reason TEXT, attendance TEXT, out_of_hours BOOLEAN, wait_minutes INTEGER, consult_minutes INTEGER, fee NUMERIC, insurer_paid NUMERIC);
CREATE TABLE medicines (id INTEGER PRIMARY KEY, name TEXT, drug_class TEXT, units_in_stock INTEGER, reorder_level INTEGER);
CREATE TABLE dispensings (id INTEGER PRIMARY KEY, consultation_id INTEGER REFERENCES consultations(id), medicine_id INTEGER REFERENCES medicines(id), units INTEGER, unit_price NUMERIC, unit_cost NUMERIC);
