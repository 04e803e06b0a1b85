"""The main exchanges, among which peers are sought."""

from typing import NamedTuple


class Market(NamedTuple):
    currency: str
    region: str
    per_dollar: float  # rough, and only for telling a company's size class. No printed figure rests on it
    exchanges: tuple[str, ...]  # Yahoo's codes. Regional and over-the-counter venues only repeat their listings
    minor_units: int = 1  # to one of the currency, where shares are quoted in those


MARKETS = {
    market.currency: market
    for market in (
        Market("USD", "North America", 1, ("NMS", "NYQ", "NGM", "NCM", "ASE")),
        Market("CAD", "North America", 1.4, ("TOR",)),
        Market("EUR", "Europe", 0.9, ("GER", "PAR", "AMS", "MIL", "MCE", "BRU", "HEL", "VIE", "LIS", "ISE", "ATH")),
        Market("GBP", "Europe", 0.75, ("LSE",), 100),
        Market("CHF", "Europe", 0.8, ("EBS",)),
        Market("SEK", "Europe", 10, ("STO",)),
        Market("NOK", "Europe", 10, ("OSL",)),
        Market("DKK", "Europe", 6.5, ("CPH",)),
        Market("PLN", "Europe", 3.7, ("WSE",)),
        Market("JPY", "Asia", 150, ("JPX",)),
        Market("HKD", "Asia", 7.8, ("HKG",)),
        Market("CNY", "Asia", 7, ("SHH", "SHZ")),
        Market("KRW", "Asia", 1400, ("KSC",)),
        Market("TWD", "Asia", 31, ("TAI",)),
        Market("SGD", "Asia", 1.3, ("SES",)),
        Market("INR", "Asia", 90, ("NSI",)),
        Market("IDR", "Asia", 16_500, ("JKT",)),
        Market("THB", "Asia", 33, ("SET",)),
        Market("MYR", "Asia", 4.2, ("KLS",)),
        Market("AUD", "Oceania", 1.5, ("ASX",)),
        Market("NZD", "Oceania", 1.7, ("NZE",)),
        Market("BRL", "Latin America", 5.5, ("SAO",)),
        Market("MXN", "Latin America", 18, ("MEX",)),
        Market("ZAR", "Africa and the Middle East", 17, ("JNB",), 100),
        Market("ILS", "Africa and the Middle East", 3.3, ("TLV",), 100),
        Market("SAR", "Africa and the Middle East", 3.75, ("SAU",)),
        Market("TRY", "Africa and the Middle East", 43, ("IST",)),
    )
}


def in_dollars(amount: float, currency: str) -> float:
    return amount / MARKETS[currency].per_dollar
