CREATE TABLE stn (stn_id integer primary key, stn_nm text, matl text, orig_ctry text, cst_per_sqft real);
CREATE TABLE cem (cem_id integer primary key, cem_nm text, cnty_nm text, dist_mi integer, permit_req char(1));
CREATE TABLE emp (emp_id integer primary key, emp_nm text, hire_dt date, comm_pct real);
CREATE TABLE mon_ord (ord_no integer primary key, purchsr_nm text, stn_id integer references stn, cem_id integer references cem, sold_by integer references emp, carved_by integer references emp, styl text, ord_dt date, proof_ok_dt date, instl_dt date, ltr_cnt integer, wt_lbs integer, sell_prc real, matl_cst real, labr_cst real, dep_amt real, vet_flg char(1));
