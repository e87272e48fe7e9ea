CREATE TABLE cstmr (cstmr_id integer primary key, cstmr_nm text, cstmr_typ text, st_abbr text, disc_pct real, cr_hold text);
CREATE TABLE job_hdr (job_id integer primary key, cstmr_id integer, job_ttl text, bind_styl text, stat_cd text, ent_dt date, due_dt date, cmpl_dt date, copy_qty integer, spoil_qty integer, pg_cnt integer, est_cst real, act_cst real, bill_amt real, estmtr_nm text);
CREATE TABLE wrkr (wrkr_id integer primary key, wrkr_nm text, dept_nm text, wage_rt real, apprntc_flg text);
CREATE TABLE time_crd (crd_id integer primary key, job_id integer, wrkr_id integer, wrk_dt date, oper_desc text, setup_hrs real, run_hrs real, pcs_done integer);
