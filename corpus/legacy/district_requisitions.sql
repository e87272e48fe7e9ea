CREATE TABLE supl_mst (supl_no INTEGER PRIMARY KEY, supl_nm TEXT, supl_city TEXT, local_flg TEXT, small_bus_flg TEXT, insur_exp_dt DATE, fax_no TEXT);
CREATE TABLE bldg_mst (bldg_no INTEGER PRIMARY KEY, bldg_nm TEXT, bldg_lvl TEXT, pupil_cnt INTEGER);
CREATE TABLE po_hdr (po_no INTEGER PRIMARY KEY, supl_no INTEGER, bldg_no INTEGER, rqstr_nm TEXT, buyer_nm TEXT, po_stat TEXT, fund_src TEXT, need_by_dt DATE, po_dt DATE, dlvr_dt DATE, quot_amt REAL, po_amt REAL, ship_chg REAL);
CREATE TABLE po_ln (po_ln_id INTEGER PRIMARY KEY, po_no INTEGER, commod_desc TEXT, ord_qty INTEGER, rcvd_qty INTEGER, rej_qty INTEGER, unit_cst REAL);
