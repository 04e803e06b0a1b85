"""The quarters and years that a release names."""

import re

MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_MONTH = "(?:" + "|".join(f"{name[:3]}(?:{name[3:]}|\\.)?" for name in MONTHS) + ")"
_FISCAL = r"(?:fiscal(?:[ -]year)? ?|FY ?|calendar(?: year)? )"
_YEAR = rf"(?:{_FISCAL}['’]?(?:20)?\d\d|(?<![$.,\d])20\d\d)(?![\d%]|[.,]\d)"
_ENDING = rf"(?:,? end(?:ing|ed) (?:on )?{_MONTH} \d\d?,? 20\d\d)"
_QUARTER = rf"(?:(?:first|second|third|fourth|1st|2nd|3rd|4th|next|{_MONTH})[ -](?:fiscal )?quarter|Q[1-4]|[1-4]Q)"
PERIOD = re.compile(
    rf"\b(?:(?P<other>(?:first|second|back)[ -]half(?: of)?(?: {_YEAR})?|(?:six|nine) months{_ENDING}?"
    rf"|(?:remainder|rest|balance) of (?:the year|{_YEAR})|long(?:er)?[ -]term|(?:by|through) {_YEAR})"
    rf"|(?P<quarter>{_YEAR} {_QUARTER}|(?:fiscal )?{_QUARTER}(?:,?(?: of)? ?{_YEAR}| ?['’]?\d\d\b(?![%.,]))?{_ENDING}?"
    rf"|(?:three months|quarter){_ENDING})"
    rf"|(?P<date>{_MONTH} (?:\d\d?,? )?20\d\d)"
    rf"|(?P<year>(?:twelve months|(?:fiscal |full )?year){_ENDING}"
    rf"|(?:{_YEAR} )?(?:full[ -](?:fiscal )?year|fiscal year(?! ?['’]?\d))(?:(?: of)? {_YEAR})?|{_YEAR}{_ENDING}?))",
    re.I,
)


def find_periods(text: str) -> list[re.Match[str]]:
    """Each one's `lastgroup` is "quarter", "year" or "other"."""
    return [match for match in PERIOD.finditer(text) if match.lastgroup != "date"]


def year_of(period: str) -> int | None:
    match = re.search(r"20(\d\d)|(?<!\d)(\d\d)$", period)
    return 2000 + int(match[1] or match[2]) if match else None
