CREATE TABLE ownr (ownr_no integer primary key, ownr_nm text, ownr_typ text, home_st text, acct_bal real, email_addr text);
CREATE TABLE acft (acft_no integer primary key, tail_no text, ownr_no integer, acft_cls text, mfr text, seat_cnt integer, max_wt_lb integer, based_flg text);
CREATE TABLE fuel_tkt (tkt_no integer primary key, acft_no integer, tkt_dt date, fuel_typ text, gals real, grs_amt real, disc_amt real, net_amt real, cost_amt real, ramp_fee real, lineman_nm text, pay_meth text, aft_hrs_flg text);
CREATE TABLE hngr_lse (lse_no integer primary key, acft_no integer, hngr_nm text, beg_dt date, end_dt date, sq_ft integer, mo_rent real, sec_dep real, heat_flg text);
