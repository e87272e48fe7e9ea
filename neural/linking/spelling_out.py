"""Abbreviated names in full words, which the encoder knows far better.

cust_nm -> customer name        ORDQTY -> order quantity        ALYDSC -> aly description
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

# Only those that have one common meaning in a database. Units stay as they are.
_MEANINGS = """
    account: acct acc acnt; actual: actl; address: addr adr; adjustment: adj; agent: agt agnt; amount: amt;
    annual: annl; application: appl; appointment: appt; approved: apprv apprvd; assigned: asgn; authorized: auth;
    available: avail; average: avg; balance: bal; begin: bgn; branch: brch brnch; budget: bdgt; building: bldg;
    business: biz; cancelled: cncl canc; category: ctg ctgy catg; charge: chg chrg; city: cty; class: cls; client: clnt;
    code: cd cde; comment: cmt cmnt; commission: cmsn; company: cmpy cmpny; contract: cntrct; cost: cst; count: cnt;
    country: ctry cntry; county: cnty; created: crt crtd; currency: ccy; current: curr; customer: cust cus cstmr;
    date: dt dte dat; date of birth: dob; deduction: ded; delivery: dlv dlvr dlvry deliv; department: dept dpt;
    description: desc dsc descr; destination: dest; detail: dtl; discount: dsct dscnt; district: dstr; division: dvsn;
    document: doc; driver: drvr; duration: dur; effective: eff; email: eml; employee: emp empl; equipment: eqp equip;
    estimated: est; first: frst; first name: fname; flag: flg; frequency: freq; gender: gndr; group: grp; header: hdr;
    height: hgt; history: hist; hour: hr; hours: hrs; indicator: ind; invoice: inv invc; item: itm; last: lst;
    last name: lname; length: len lgth; level: lvl; limit: lmt lim; line: ln; location: loc locn; manager: mgr;
    manufacturer: mfr; market: mkt; master: mst mstr mas; material: matl mtl; member: mbr; message: msg;
    method: mthd mtd; month: mth mnth mon; name: nm nam nme; number: num nbr; office: ofc; order: ord ordr;
    organization: org; original: orig; owner: ownr; package: pkg; paid: pd; payment: pmt pymt pymnt; percent: pct;
    period: perd; person: prsn; phone: phn tel; price: prc; priority: prty; product: prod prd; project: proj prj;
    purchase: purch; quantity: qty; quarter: qtr; rate: rt; reason: rsn; receipt: rcpt; received: rcvd rcv recd;
    reference: ref; region: rgn; request: rqst; return: rtn; salary: sal; sales: sls; salesman: slsmn;
    schedule: sched schd; segment: seg; sequence: seq; service: svc srvc; shift: shft; ship: shp; source: src;
    standard: std; start: strt; statement: stmt; status: sts stat; stock: stk; student: stu stdnt; supplier: supp splr;
    ticket: tkt; time: tm; timestamp: ts; total: tot ttl; transaction: txn trx tran trn; type: typ; unit: unt;
    updated: upd updt; user: usr; value: val; vehicle: veh; vendor: vend vnd vndr; volume: vol; warehouse: whs whse;
    week: wk; weight: wt wgt; year: yr
"""
# These close many names, and hardly any English word.
_ENDINGS = {"id", "no", "key", "date", "name", "code", "type", "number", "status", "price", "year", "cd", "dt", "nm"}
_ENDINGS |= {"amt", "qty", "flg", "dsc", "typ", "nam", "dat", "mst", "mas", "hdr", "dtl", "seq", "num", "wt", "adr"}
_ENDINGS |= {"kg", "km", "cm", "mm", "usd", "gbp", "pct", "hrs", "cnt", "nbr", "flag"}
# These open many names, and no English word.
_OPENINGS = ("dt", "qty", "nbr", "cd", "flg", "pct", "ttl", "txn", "trx", "nm", "avg", "amt")
_FULL = {
    short: full.split()
    for full, shorts in (entry.split(":") for entry in _MEANINGS.split(";"))
    for short in shorts.split()
}


def spelled_out(words: Sequence[str], is_word: Callable[[str], bool]) -> list[str]:
    return [part for word in words for part in _parts(word, is_word)]


def _parts(word: str, is_word: Callable[[str], bool]) -> list[str]:
    """A word that is run together is cut only beside an opening or an ending that is known."""
    if word in _FULL:
        return _FULL[word]
    if len(word) < 5 or is_word(word) or is_word(word.removesuffix("s")):
        return [word]
    for opening in _OPENINGS:
        if word.startswith(opening):
            return [*_FULL[opening], *_parts(word.removeprefix(opening), is_word)]
    for cut in range(2, len(word) - 1):
        start, end = word[:cut], word[cut:]
        is_known_start = start in _FULL or (len(start) > 2 and is_word(start))
        is_sure = is_known_start and (end in _ENDINGS or (end in _FULL and len(end) > 2))
        if is_sure or (end in _ENDINGS and not _could_be_english(word)):
            return [*_parts(start, is_word), *_FULL.get(end, [end])]
    return [word]


def _could_be_english(word: str) -> bool:
    """As "prepaid" and "decimal" could, by their share of vowels."""
    return 3 * sum(letter in "aeiou" for letter in word) > len(word)
