CREATE TABLE cust_mf (cust_no integer primary key, cust_nm text, indus text, city text, terms_cd text, tax_exmpt char(1));
CREATE TABLE kettle_mf (kettle_no integer primary key, kettle_nm text, len_ft integer, instl_dt date);
CREATE TABLE job_tkt (job_no integer primary key, cust_no integer, kettle_no integer, matl_desc text, rcvd_dt date, dip_dt date, shp_dt date, pc_cnt integer, steel_lbs integer, zinc_lbs integer, labr_hrs real, quot_amt real, inv_amt real, rush_ind char(1), rewrk_ind char(1), opr_nm text, insp_nm text);
CREATE TABLE zinc_po (po_no integer primary key, vend_nm text, po_dt date, po_lbs integer, po_amt real);
