"""The batch's baseline: a plain loop of yfinance calls that only downloads the same data from a loopback market."""

import os
import sys

import yfinance
from curl_cffi import requests


class Redirected(requests.Session):
    has_cookie = False

    def request(self, method, url, *args, **options):
        # yfinance does not recognise a cookie from loopback, and would ask again before every request.
        if "fc.yahoo.com" in url and self.has_cookie:
            return None
        self.has_cookie |= "fc.yahoo.com" in url
        return super().request(
            method, f"{os.environ['RESEARCH_AGENT_ENDPOINT']}/{url.partition('//')[2]}", *args, **options
        )


yfinance.set_tz_cache_location(os.environ["RESEARCH_AGENT_HOME"])
session = Redirected(impersonate="chrome")
for symbol in sys.argv[1:]:
    ticker = yfinance.Ticker(symbol, session=session)
    ticker.get_info()
    ticker.history(period="2y")
    for frequency in ("yearly", "quarterly"):
        ticker.get_income_stmt(freq=frequency)
        ticker.get_balance_sheet(freq=frequency)
        ticker.get_cash_flow(freq=frequency)
    ticker.get_revenue_estimate()
    ticker.get_news(20)
