CREATE TABLE school (school_no integer primary key, school_nm text, dist_nm text, band_dir text);
CREATE TABLE renter (renter_no integer primary key, renter_nm text, town text, email_adr text, autopay_f text, bal_due real);
CREATE TABLE instr (instr_no integer primary key, instr_typ text, fam text, brand text, cond text, purch_dt date, purch_cost real, retail_val real);
CREATE TABLE contr (contr_no integer primary key, renter_no integer, instr_no integer, school_no integer, strt_dt date, due_bk_dt date, retn_dt date, mo_rent real, dep_amt real, dmg_fee real, waiver_f text, stu_grade integer);
CREATE TABLE rcpt (rcpt_no integer primary key, contr_no integer, rcpt_dt date, rcpt_amt real, tndr_typ text);
CREATE TABLE repr (repr_no integer primary key, instr_no integer, in_dt date, out_dt date, tech_nm text, parts_amt real, labr_amt real);
