CREATE TABLE depot (depot_id integer primary key, depot_nm char(15), supvr_nm char(30));
CREATE TABLE acct (acct_id integer primary key, acct_nm char(30), bus_typ char(12), rte_no integer, opn_dt date, dep_held numeric(8,2), tax_exmpt_yn char(1));
CREATE TABLE cyl (cyl_id integer primary key, ser_no char(8), depot_id integer, gas_nm char(14), size_cd char(1), tare_kg numeric(5,1), cap_ltr integer, press_bar integer, mfg_dt date, lst_test_dt date, nxt_test_dt date, scrap_yn char(1));
CREATE TABLE cyl_hire (hire_id integer primary key, cyl_id integer, acct_id integer, dlv_dt date, coll_dt date, dlv_drvr char(15), coll_drvr char(15), days_chgd integer, dly_rate numeric(5,2), gas_chg numeric(7,2), dlv_chg numeric(6,2));
