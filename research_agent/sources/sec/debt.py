"""Borrowings and leases, each counted once, from tags that overlap."""

from typing import NamedTuple

from research_agent.sources.sec.debt_free import has_no_long_term_debt
from research_agent.sources.sec.index import FiledFigure, TagColumn, derived, is_close, total
from research_agent.sources.sec.tags import INTEREST_EXPENSE

# A tag that names capital leases includes the finance leases.
_NONCURRENT = ("LongTermDebtNoncurrent", "LongTermDebtAndCapitalLeaseObligations")
_NONCURRENT_KINDS = (
    ("LongTermNotesAndLoans", "LongTermNotesPayable", "SeniorLongTermNotes", "UnsecuredLongTermDebt"),
    ("ConvertibleDebtNoncurrent", "ConvertibleLongTermNotesPayable"),
    ("SecuredLongTermDebt", "LongTermLoansPayable", "LongTermLoansFromBank"),
    ("LongTermLineOfCredit",),
    ("OtherLongTermDebtNoncurrent",),
)
_MATURING = ("LongTermDebtCurrent", "LongTermDebtAndCapitalLeaseObligationsCurrent")
_MATURING_KINDS = (
    ("NotesPayableCurrent", "SeniorNotesCurrent", "UnsecuredDebtCurrent"),
    ("ConvertibleDebtCurrent", "ConvertibleNotesPayableCurrent"),
    ("SecuredDebtCurrent", "LoansPayableCurrent"),
    ("OtherLongTermDebtCurrent",),
)
_SHORT_TERM = ("ShortTermBorrowings",)
_SHORT_TERM_KINDS = (
    ("CommercialPaper",),
    ("OtherShortTermBorrowings", "ShortTermBankLoansAndNotesPayable", "LinesOfCreditCurrent"),
)
_CURRENT = (
    *("DebtCurrent", *_MATURING, *_SHORT_TERM),
    *(tag for kind in (*_MATURING_KINDS, *_SHORT_TERM_KINDS) for tag in kind),
)
_LONG_TERM = ("LongTermDebtAndCapitalLeaseObligationsIncludingCurrentMaturities", "LongTermDebt")
_ALL_DEBT = ("DebtLongtermAndShorttermCombinedAmount", "DebtAndCapitalLeaseObligations")
# On a balance sheet that does not set the current liabilities apart
_UNCLASSIFIED_KINDS = (
    *(("SeniorNotes",), ("UnsecuredDebt",), ("SecuredDebt",), ("LoansPayable", "LoansPayableToBank")),
    *(
        ("ConvertibleDebt", "ConvertibleNotesPayable"),
        ("SubordinatedDebt",),
        ("OtherNotesPayable", "OtherLongTermDebt"),
    ),
)
_NOTES, _CREDIT_LINE = ("NotesAndLoansPayable", "NotesPayable"), "LineOfCredit"
_ANY_LONG_TERM = (
    *(*_NONCURRENT, *_LONG_TERM, *_ALL_DEBT, *_NOTES),
    *(tag for kind in (*_NONCURRENT_KINDS, *_UNCLASSIFIED_KINDS) for tag in kind),
)
_NO_BORROWINGS = "no borrowings, since none is tagged and the balance sheet's liabilities leave no room for any"
_FACE_VALUE = "DebtInstrumentCarryingAmount"
_MATURITIES = tuple(
    f"LongTermDebtMaturitiesRepaymentsOfPrincipal{when}"
    for when in ("InNextTwelveMonths", "InYearTwo", "InYearThree", "InYearFour", "InYearFive", "AfterYearFive")
)
_MOST_DEBT = 5  # times assets
_NEGLIGIBLE = 0.02  # of debt
_HIGHEST_RATE, _MATERIAL_INTEREST = 0.3, 0.003  # of borrowings, and of assets
_LOWEST_TO_FACE_VALUE = 0.8  # discounts explain no more than this


class _Lease(NamedTuple):
    whole: str
    current: str
    noncurrent: str
    asset: str
    schedule: str = ""  # the stem of the tags of its future payments


_OPERATING, _FINANCE = (
    _Lease(f"{kind}Liability", f"{kind}LiabilityCurrent", f"{kind}LiabilityNoncurrent", f"{kind}RightOfUseAsset", stem)
    for kind, stem in (("OperatingLease", "LesseeOperatingLeaseLiability"), ("FinanceLease", "FinanceLeaseLiability"))
)
_CAPITAL = _Lease(
    "CapitalLeaseObligations", "CapitalLeaseObligationsCurrent", "CapitalLeaseObligationsNoncurrent", _FINANCE.asset
)
_IFRS = _Lease("LeaseLiabilities", "CurrentLeaseLiabilities", "NoncurrentLeaseLiabilities", "RightofuseAssets")


def debt_lines(column: TagColumn) -> dict[str, FiledFigure | None]:
    """`borrowings`, `leases` and their sum, `debt`."""
    if not column.first("Assets"):
        return {}
    finance_tags = _CAPITAL if column.first(*_CAPITAL[:3]) and not column.first(*_FINANCE[:3]) else _FINANCE
    kinds = [_lease(column, kind) for kind in (_OPERATING, finance_tags, _IFRS)]
    known, unknown = [figure for figure, _ in kinds if figure], sum(size for _, size in kinds)
    leases = total(*known) if known else None
    borrowings = _ifrs_borrowings(column) or _borrowings(column)
    if borrowings and "CapitalLease" in borrowings.field:
        borrowings = _without_finance_leases(column, borrowings, kinds[1][0], finance_tags)
        unknown -= kinds[1][1]  # those that are not tagged apart are still inside
    debt = total(borrowings, leases) if borrowings else None
    if not borrowings and (borrowings := _without_long_term_debt(column, kinds[1][0] or kinds[2][0])):
        debt = total(borrowings, leases)
        if leases and not borrowings.value:
            debt = leases._replace(field=f"{leases.field}; {borrowings.field}")
    return {
        "borrowings": borrowings,
        "leases": leases if leases and unknown <= leases.value * _NEGLIGIBLE else None,
        "debt": debt if debt and unknown <= debt.value * _NEGLIGIBLE else None,
    }


def _maturities(column: TagColumn) -> FiledFigure | None:
    """They are tagged in running text, where a wrong scale goes unnoticed."""
    due = column.summed(*_MATURITIES) if column.first(_MATURITIES[-1]) else None
    return due if due and due.value <= _MOST_DEBT * column.amount("Assets") else None


def _lease(column: TagColumn, tags: _Lease) -> tuple[FiledFigure | None, float]:
    """What is tagged, and about how much is not."""
    if whole := column.first(tags.whole):
        return whole, 0.0
    noncurrent, current = column.first(tags.noncurrent), column.first(tags.current)
    if noncurrent and current:
        return total(noncurrent, current), 0.0
    payments = column.first(f"{tags.schedule}PaymentsDue")
    if payments and (interest := column.first(f"{tags.schedule}UndiscountedExcessAmount")):
        return total(payments, less=[interest]), 0.0
    if noncurrent:
        return noncurrent, column.undisclosed(tags.current)
    return None, column.amount(tags.asset, f"{tags.schedule}PaymentsDue") or column.undisclosed(
        tags.whole, tags.noncurrent
    )


def _without_finance_leases(
    column: TagColumn, borrowings: FiledFigure, leases: FiledFigure | None, tags: _Lease
) -> FiledFigure:
    names = borrowings.field.split(" + ")
    if _NONCURRENT[1] not in names and _MATURING[1] in names:
        return total(borrowings, less=[column.first(tags.current)])
    if _NONCURRENT[1] in names and _MATURING[0] in names:
        return total(borrowings, less=[column.first(tags.noncurrent) or leases])
    return total(borrowings, less=[leases])


def _by_kind(column: TagColumn, kinds: tuple[tuple[str, ...], ...]) -> FiledFigure | None:
    parts = {figure.value: figure for kind in kinds if (figure := column.first(*kind))}  # one loan can have two tags
    return total(*parts.values()) if parts else None


def _current_debt(column: TagColumn) -> tuple[FiledFigure | None, FiledFigure | None, FiledFigure | None]:
    """Long-term debt that matures within a year, short-term loans, and the two together."""
    maturing = column.first(*_MATURING) or _by_kind(column, _MATURING_KINDS)
    short_term = column.first(*_SHORT_TERM) or _by_kind(column, _SHORT_TERM_KINDS)
    if short_term and maturing and is_close(short_term.value, maturing.value, 0.002):
        short_term = None  # one balance under two tags
    return (
        maturing,
        short_term,
        column.first("DebtCurrent") or (total(maturing, short_term) if maturing else short_term),
    )


def _without_long_term_debt(column: TagColumn, finance_leases: FiledFigure | None) -> FiledFigure | None:
    """What is owed within a year, or zero, where the company evidently owes nothing else."""
    *_, current = _current_debt(column)
    assets, known = column.first("Assets"), sum(figure.value for figure in (current, finance_leases) if figure)
    if not assets or any(figure.value for figure in column.every(*_ANY_LONG_TERM, _CREDIT_LINE)):
        return None
    if column.undisclosed(*_ANY_LONG_TERM, *_CURRENT) or not has_no_long_term_debt(column, known):
        return None
    return current if current and current.value else assets._replace(value=0.0, field=_NO_BORROWINGS)


def _unclassified(column: TagColumn, short_term: FiledFigure | None, stated: FiledFigure | None) -> FiledFigure | None:
    """A landlord's or a builder's loans by kind. Notes payable may be one kind or the total of several."""
    kinds = [figure for figure in (_by_kind(column, _UNCLASSIFIED_KINDS), column.first(*_NOTES)) if figure]
    if not kinds:
        return derived(stated) if stated and stated.value else None
    found = total(max(kinds, key=lambda figure: figure.value), column.first(_CREDIT_LINE) or short_term)
    if (
        stated
        and stated.value > found.value * _LOWEST_TO_FACE_VALUE / 2
        and not is_close(found.value, stated.value, 0.1)
    ):
        return derived(stated)  # the kinds overlap, or one is missing
    return found if found.value <= (column.amount("Liabilities") or column.amount("Assets")) else None


def _borrowings(column: TagColumn) -> FiledFigure | None:
    maturing, short_term, current = _current_debt(column)
    noncurrent, long_term = column.first(*_NONCURRENT), column.first(*_LONG_TERM)
    stated = column.first(*_ALL_DEBT, _FACE_VALUE) or _maturities(column)

    found: FiledFigure | None
    if noncurrent:
        found = total(noncurrent, current)
        is_all_noncurrent = long_term and maturing and maturing.value and long_term.value == noncurrent.value
        if is_all_noncurrent and stated and _nearest(stated, noncurrent, found) is noncurrent:
            found = total(noncurrent, column.first(*_SHORT_TERM))  # what matures is to be refinanced
    elif long_term:
        found = _with_long_term(column, long_term, stated)
    elif whole := column.first(*_ALL_DEBT):
        return whole
    elif by_kind := _by_kind(column, _NONCURRENT_KINDS):
        found = total(by_kind, current)
    else:
        found = _unclassified(column, short_term, stated)
    if not found:
        return None
    if stated and found.value < stated.value * _LOWEST_TO_FACE_VALUE:
        found = column.first(*_ALL_DEBT) or derived(stated)
    elif not column.first("LiabilitiesCurrent") and (kinds := _unclassified(column, short_term, stated)):
        found = kinds if found.value < kinds.value / 2 else found  # LongTermDebt held one kind only
    elif not column.is_year_end and column.undisclosed(*_CURRENT) > found.value * _NEGLIGIBLE:
        return None
    return None if _is_too_small(column, found) else found


def _is_too_small(column: TagColumn, borrowings: FiledFigure) -> bool:
    """Interest gives away debt that is tagged only by segment, as a carmaker's finance arm's is."""
    if not (due := column.first("LiabilitiesCurrent")):
        return False  # a bank pays its interest on deposits
    interest, assets = column.in_last_year(*INTEREST_EXPENSE), column.amount("Assets")
    has_room = (column.amount("Liabilities") or assets) - due.value > borrowings.value * 4
    return has_room and interest > max(assets * _MATERIAL_INTEREST, borrowings.value * _HIGHEST_RATE)


def _with_long_term(column: TagColumn, long_term: FiledFigure, stated: FiledFigure | None) -> FiledFigure | None:
    """LongTermDebt should include what matures within a year, but many filers use it for the rest."""
    _, short_term, current = _current_debt(column)
    including, excluding = total(long_term, short_term), total(long_term, current)
    if long_term.field != "LongTermDebt" or is_close(including.value, excluding.value, _NEGLIGIBLE):
        return including
    if not stated:
        liabilities, due = column.amount("Liabilities"), column.amount("LiabilitiesCurrent")
        if liabilities and due and long_term.value > liabilities - due:
            return including
        # A filer that counts the maturing part in also tags that part as such.
        return None if column.first(*_MATURING) else excluding
    with_maturing = total(excluding, less=[short_term])
    return including if _nearest(stated, long_term, with_maturing) is long_term else excluding


def _nearest(stated: FiledFigure, *candidates: FiledFigure) -> FiledFigure:
    return min(candidates, key=lambda candidate: abs(candidate.value - stated.value))


def _ifrs_borrowings(column: TagColumn) -> FiledFigure | None:
    if whole := column.first("Borrowings"):
        loans = column.summed("LongtermBorrowings", "ShorttermBorrowings")
        bonds = column.first("BondsIssued", "NoncurrentPortionOfNoncurrentBondsIssued", "DebtSecurities")
        is_partial = any(part and part.value > whole.value * (1 + _NEGLIGIBLE) for part in (loans, bonds))
        if not is_partial:
            return whole
    noncurrent = column.first("LongtermBorrowings")
    bonds = column.first("NoncurrentPortionOfNoncurrentBondsIssued")
    current = column.first("CurrentBorrowingsAndCurrentPortionOfNoncurrentBorrowings") or column.summed(
        "ShorttermBorrowings", "CurrentPortionOfLongtermBorrowings"
    )
    if not current or not (noncurrent or bonds):
        return None
    maturing_bonds = column.first("CurrentBondsIssuedAndCurrentPortionOfNoncurrentBondsIssued")
    is_apart = maturing_bonds and maturing_bonds.value > current.value  # a smaller figure may be a part of `current`
    return total(current, noncurrent, bonds, maturing_bonds if is_apart else None)
