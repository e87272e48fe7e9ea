CREATE TABLE agency_planner (id integer PRIMARY KEY, name varchar(80), office varchar(30));
CREATE TABLE agency_advertiser (id integer PRIMARY KEY, name varchar(80), vertical varchar(30), monthly_retainer decimal, signed date, churned date);
CREATE TABLE ads_campaign (id integer PRIMARY KEY, advertiser_id integer REFERENCES agency_advertiser(id), planner_id integer REFERENCES agency_planner(id), name varchar(120), network varchar(20), objective varchar(4), budget decimal, daily_cap decimal, is_paused bool, starts date, ends date);
CREATE TABLE ads_creative (id integer PRIMARY KEY, campaign_id integer REFERENCES ads_campaign(id), headline varchar(120), format varchar(12), review_status varchar(12), length_seconds integer, uploaded datetime);
CREATE TABLE ads_dailystat (id integer PRIMARY KEY, campaign_id integer REFERENCES ads_campaign(id), day date, device varchar(10), impressions integer, clicks integer, conversions integer, spend decimal, attributed_revenue decimal);
