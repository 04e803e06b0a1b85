"""Capital spending: cash paid for plant, intangibles and software. Buying a business or a let building is not."""

from research_agent.sources.sec import tags
from research_agent.sources.sec.index import FiledFigure, TagColumn, derived, total

_LEAST_TO_DEPRECIATION = 0.15  # below this, the main spending is under a company's own tag


def read_capex(column: TagColumn) -> FiledFigure | None:
    spending = _plant_bought(column)
    if not spending or spending.field in tags.PLANT_AND_INTANGIBLES_BOUGHT or spending.value < 0:
        return spending
    intangibles = None if rights_acquired(column) else column.first(*tags.INTANGIBLES_BOUGHT)
    return total(spending, intangibles, column.first(*tags.SOFTWARE_BOUGHT))


def rights_acquired(column: TagColumn) -> FiledFigure | None:
    """Licences or brands that cost more than the period's plant and its amortisation are an acquisition, not upkeep.

    Under IFRS the line holds development costs too, so it is always capital spending.
    """
    bought = column.first(tags.RIGHTS_BOUGHT)
    plant = bought and _plant_bought(column)
    return bought if bought and plant and bought.value > max(plant.value, column.amount(*tags.AMORTIZATION)) else None


def _plant_bought(column: TagColumn) -> FiledFigure | None:
    spending = column.largest(*tags.PLANT_BOUGHT, *tags.PLANT_AND_INTANGIBLES_BOUGHT)
    if wells := column.largest(*tags.WELLS_BOUGHT):
        # Beside the wells, a smaller figure is other plant and a larger one is the whole.
        spending = spending if spending and spending.value >= wells.value else total(wells, spending)
    others = column.every(*tags.OTHER_CAPITAL_SPENDING, *tags.PROPERTY_BOUGHT)
    # Where no tag gives the drilling, this one does. Otherwise it is an acquisition.
    fields = None if wells else column.first(tags.OIL_FIELDS_BOUGHT)
    if fields and (not spending or fields.value > spending.value):
        spending = total(fields, spending)
    if not spending or any(other.value > abs(spending.value) for other in others):
        return _from_parts(column, spending)
    return spending


def _from_parts(column: TagColumn, plant: FiledFigure | None) -> FiledFigure | None:
    """The kinds of spending that stand in for the usual tag, or else the additions that a note gives."""
    found = [plant, *column.every(*tags.OTHER_CAPITAL_SPENDING, *tags.KINDS_OF_PLANT_BOUGHT)]
    parts = {part.value: part for part in found if part and part.value > 0}  # one payment can have two tags
    summed = total(*parts.values()) if parts else None
    depreciation = column.first(*tags.DEPRECIATION, *tags.DEPRECIATION_AND_AMORTIZATION)
    if not depreciation and plant and len(parts) == 1:
        return None  # office equipment, beside purchases of property
    least = depreciation.value * _LEAST_TO_DEPRECIATION if depreciation else 0.0
    # A landlord's additions include the buildings that it bought.
    added = ("RealEstateImprovements",) if column.first(*tags.PROPERTY_BOUGHT) else tags.PLANT_ADDED
    for figure in (summed, *column.every(*added)):
        if figure and figure.value > least:
            return derived(figure) if len(parts) > 1 or figure is not summed else figure
    return None
