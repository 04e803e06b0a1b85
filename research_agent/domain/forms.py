"""SEC's forms, by kind. A 10-KT or a 10-QT reports the months between an old fiscal year and a new one."""

US_ANNUAL = ("10-K", "10-KT")
FOREIGN_ANNUAL = ("20-F", "40-F")
QUARTERLY = ("10-Q", "10-QT")
TRANSITION = ("10-KT", "10-QT")
ANNUAL = (*US_ANNUAL, *FOREIGN_ANNUAL)
US_REPORTS = (*US_ANNUAL, *QUARTERLY)
REPORTS = (*ANNUAL, *QUARTERLY)
PROXY_STATEMENT = "DEF 14A"


def with_amendments(*forms: str) -> frozenset[str]:
    return frozenset({*forms, *(f"{form}/A" for form in forms)})
