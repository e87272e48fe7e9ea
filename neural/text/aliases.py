"""Other words for values that databases commonly hold. Each line names one thing."""

from __future__ import annotations

from functools import cache

from semql.english import fold

_GROUPS = """
United States, USA, US, United States of America, America, American
United Kingdom, UK, Great Britain, Britain, British, GB
United Arab Emirates, UAE, Emirati; Netherlands, Holland, Dutch; South Korea, Korea, Korean
Czech Republic, Czechia, Czech
Afghanistan, Afghan; Argentina, Argentine, Argentinian; Australia, Australian; Austria, Austrian; Belgium, Belgian
Brazil, Brazilian; Bulgaria, Bulgarian; Canada, Canadian; Chile, Chilean; China, Chinese; Colombia, Colombian
Croatia, Croatian; Cuba, Cuban; Denmark, Danish; Egypt, Egyptian; England, English; Ethiopia, Ethiopian
Finland, Finnish; France, French; Germany, German; Greece, Greek; Hungary, Hungarian; Iceland, Icelandic; India, Indian
Indonesia, Indonesian; Iran, Iranian; Iraq, Iraqi; Ireland, Irish; Israel, Israeli; Italy, Italian; Japan, Japanese
Kenya, Kenyan; Malaysia, Malaysian; Mexico, Mexican; Morocco, Moroccan; Nigeria, Nigerian; Norway, Norwegian
Pakistan, Pakistani; Peru, Peruvian; Philippines, Filipino; Poland, Polish; Portugal, Portuguese; Romania, Romanian
Russia, Russian; Saudi Arabia, Saudi; Scotland, Scottish; Serbia, Serbian; Singapore, Singaporean
South Africa, South African; Spain, Spanish; Sweden, Swedish; Switzerland, Swiss; Taiwan, Taiwanese; Thailand, Thai
Turkey, Turkish; Ukraine, Ukrainian; Venezuela, Venezuelan; Vietnam, Vietnamese; Wales, Welsh
Africa, African; Asia, Asian; Europe, European; North America, North American; South America, South American
female, females, woman, women, girl, girls, ladies; male, males, man, men, boy, boys
cancelled, canceled
Alabama, AL; Alaska, AK; Arizona, AZ; Arkansas, AR; California, CA; Colorado, CO; Connecticut, CT; Delaware, DE
Florida, FL; Georgia, GA; Hawaii, HI; Idaho, ID; Illinois, IL; Indiana, IN; Iowa, IA; Kansas, KS; Kentucky, KY
Louisiana, LA; Maine, ME; Maryland, MD; Massachusetts, MA; Michigan, MI; Minnesota, MN; Mississippi, MS; Missouri, MO
Montana, MT; Nebraska, NE; Nevada, NV; New Hampshire, NH; New Jersey, NJ; New Mexico, NM; New York, NY
North Carolina, NC; North Dakota, ND; Ohio, OH; Oklahoma, OK; Oregon, OR; Pennsylvania, PA; Rhode Island, RI
South Carolina, SC; South Dakota, SD; Tennessee, TN; Texas, TX; Utah, UT; Vermont, VT; Virginia, VA; Washington, WA
West Virginia, WV; Wisconsin, WI; Wyoming, WY
"""
_SAME = [
    [name.strip() for name in group.split(",")] for line in _GROUPS.strip().split("\n") for group in line.split(";")
]
_OTHERS = {fold(name): [other for other in group if other != name] for group in _SAME for name in group}
_SHORT_NAMES = {"GB": ["UK"], "RU": ["Russia"], "TR": ["Turkey"], "CI": ["Ivory Coast"], "BN": ["Brunei"]}  # not ISO's
FLAGS = dict.fromkeys(["1", "t", "y", "yes", "true"], True) | dict.fromkeys(["0", "f", "n", "no", "false"], False)


def aliases(text: str) -> list[str]:
    """The other names of what `text` names. Two letters that spell a word, such as "us" or "in", need capitals."""
    is_word = text.upper() == "ID" or (len(text) == 2 and not text.isupper() and text.lower() != "uk")
    return [] if is_word else _OTHERS.get(fold(text), [])


def country_names(text: str) -> list[str]:
    """The ISO codes and the names of the country that a name, an adjective or a code stands for."""
    countries = _countries()
    names = [text] if fold(text) in countries else aliases(text)
    return next((countries[fold(name)] for name in names if fold(name) in countries), [])


@cache
def _countries() -> dict[str, list[str]]:
    import pycountry

    found: dict[str, list[str]] = {}
    for country in pycountry.countries:
        names = [getattr(country, field, "") for field in ("alpha_2", "alpha_3", "name", "common_name")]
        names += _SHORT_NAMES.get(names[0], [])
        found |= {fold(name): list(filter(None, names)) for name in names if name}
    return found
