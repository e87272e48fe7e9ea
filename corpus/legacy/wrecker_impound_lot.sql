CREATE TABLE drvr (drvr_id integer primary key, drvr_nm text, hire_dt date, hrly_rt real, cdl_yn char(1));
CREATE TABLE trk (trk_id integer primary key, trk_nm text, trk_typ text, mdl_yr integer, odom_mi integer);
CREATE TABLE agcy (agcy_id integer primary key, agcy_nm text, agcy_typ text);
CREATE TABLE tow (tow_id integer primary key, drvr_id integer, trk_id integer, agcy_id integer, tow_dt date, rlse_dt date, veh_mk text, veh_clr text, rsn_desc text, tow_mi real, resp_min integer, tow_chg real, stor_chg real, pd_amt real, nite_yn char(1), dmg_yn char(1));
CREATE TABLE fuel (fuel_id integer primary key, trk_id integer, fill_dt date, gal_qty real, fuel_amt real);
