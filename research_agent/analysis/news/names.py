"""How a company, fund or coin is named in text."""

import re
import unicodedata
from functools import cache, lru_cache

from research_agent.domain.records import Identity


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_LEGAL_FORMS = word_set("""
    inc incorporated corp corporation co company companies ltd limited plc llc lp llp ag aktiengesellschaft se sa sab
    spa nv bv asa ab publ oyj as kgaa gmbh kk tbk persero bhd berhad pcl pjsc cv societe anonyme europeenne anonim
    ortakligi sirketi adr ads etf usd eur gbp sca sas saa sae abp oy pte pty psc qpsc jsc""")
# Whatever follows one of these is more of the form, or the company's seat.
_SPELT_OUT_FORM = re.compile(
    r"(?i)(?<=\S),?\s+(soci[eé]t[eé] (en commandite|anonyme|europ|coop)|societ[aà] (per azioni|coop|benefit)"
    r"|sociedad an[oó]nima|(aktien|kommandit)gesellschaft|public (limited|joint)|naamloze venn|(ag|se|gmbh) & co).*"
)
_LEADING_FORM = re.compile(
    r"^(The|THE|PT|AB|\w*[Aa]ktiebolaget( [A-Z]{2}(?= [A-Z]))?|Koninklijke|N\.V\.|S\.A\.|P?JSC|Kabushiki Kaisha"
    r"|Public Joint Stock Company|Compagnie (de|Financi[eè]re|G[eé]n[eé]rale des [EÉ]tablissements))\s+"
)
_TITLES = word_set("dr prof ing dipl hc med rer nat phil jur mag sir gebr")
_INITIALS = re.compile(r"(?!U\.S\.)([A-Z]\.)+|[A-Z]")
_WRAPPERS = word_set("group groupe holding holdings")
_LINKS = word_set("& and of de del dei di des du la the for en")
# After a name, these mark another company of the same family.
_SIBLING_TRADES = word_set("""
    energy hospitality industries realty bancorp resources pharmaceutical pharmaceuticals therapeutics mining heavy
    steel chemical chemicals metal metals healthineers renewable infrastructure estate""")
_TRADES = _SIBLING_TRADES | word_set("""
    motor motors electric electronics technologies technology systems platforms wholesale financial banking bank banca
    international worldwide materials communications entertainment networks network brands foods airlines airways lines
    air asset management capital services solutions software semiconductor manufacturing insurance life power oil gas
    petroleum precious laboratories sciences health healthcare pharma enterprises stores products properties trust fund
    shares index global environnement automotive interactive cement telecom finance""")
_GIVEN_NAMES = word_set("walt eli charles john james robert william george ralph philip arthur henry paul thomas")
_COMMON_SURNAMES = word_set("smith jones brown miller wilson taylor robinson hunt fuller price young king white")
# Groups with several listed members. Alone, such a name means the parent.
_FAMILIES = word_set("siemens fresenius enel brookfield mitsubishi mitsui sumitomo hitachi tata adani bajaj mahindra")
# Words that open many names or double as tickers, and so point to no company alone.
_EVERYDAY = _TRADES | word_set("""
    advanced alliance allied america american analog applied arm asia assicurazioni atlantic australia australian auto
    automatic banco banque bayerische best big block blue booking boston british business butterfly canada canadian
    central century charter china chinese citizens city coca commercial commonwealth compagnie consolidated
    continental credit crown data deutsche digital discover dollar dominion east eastern edison electronic enterprise
    equity europe european express extra fast federal fidelity fifth first france franklin french gap general genuine
    german gold golden grand great green grupo home hong illinois imperial india indian industrial intercontinental
    intuitive iron japan japanese johnson korea liberty lincoln live london main marathon match micro modern morgan
    mutual national natural new nippon north northern norfolk old open orange pacific palo phillips plug poste premier
    prime principal progressive public quantum quest regions republic rocket royal saudi seven shell shin silver simon
    smart snap societe south southern standard star state strategy sun super swiss taiwan target texas thomson tokio
    tokyo toronto total tractor trade travelers union united unity universal virgin visa vision waste wells west western
    world all any are beat bill box buy can car cars cash cat cost day dash eat edit ever fact fly for fun gain good has
    hope hot job key law love low man max net next now one out pay peak play post pro race real rise rock run safe save
    see sell site snow step stock team tech top true two use way well win work you constellation""")
_ACRONYMS = word_set("""
    ai ceo cfo coo cpi ecb eps esg etf eu ev fda fed ftc gdp ipo irs it lng nbc abc cbs cnn bbc sec doj uk us usa usd
    api app cpu gpu ice nyse pmi reit roi suv tv""")
_COMMODITIES = word_set("gold silver platinum copper oil uranium bitcoin ethereum")
_EDGE_BEFORE, _EDGE_AFTER = r"(?<![^\W_])", r"(?![^\W_])"
_ACCENTED_CLASS, _ACCENTED_LETTER = re.compile(r"\[([a-z])[^\x00-\x7f]+\]"), re.compile(r"[^\W\x00-\x7f]")
_NOT_A_COMMON_NOUN = "".join(rf"(?<!\b(?i:{word}) )" for word in ("a", "an", "its", "their", "price", "stock"))


def unaccented(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))


def _key(word: str) -> str:
    return re.sub(r"[^\w&]", "", unaccented(word).lower())


def _without_ending(words: list[str], endings: frozenset[str]) -> list[str]:
    kept = list(words)
    while len(kept) > 1 and (_key(kept[-1]) in endings or _key(kept[-1]) in _LINKS or not _key(kept[-1])):
        kept.pop()
    return kept


def _without_legal_form(name: str) -> list[str]:
    name = re.sub(r"(?i)(?<=\S)\s+(class [a-c]\b.*|etf trust|/\w+/?|\((the|new)\))$|(?<=\w)\.com\b", "", name.strip())
    name = _SPELT_OUT_FORM.sub("", name)
    words = _without_ending(name.replace(", ", " ").split(), _LEGAL_FORMS)
    rest = _LEADING_FORM.sub("", " ".join(words)).split()
    # A name such as AB Science has no legal form but the one at its end.
    if words[:1] == ["AB"] and not re.search(r"\(publ\)|^AB \S+$", name):
        return words
    surname = _from_surname(rest)
    # Prose keeps "Dr. Martens" and "W.W. Grainger", but not a string of titles.
    return surname if len(rest) - len(surname) > 1 and _key(rest[0]) in _TITLES else rest


def _from_surname(words: list[str]) -> list[str]:
    """Without the titles and initials that open a founder's name."""
    for index, word in enumerate(words):
        is_title = all(_key(part) in _TITLES for part in word.split("-")) and (index or word[:2] == "Dr" or "." in word)
        is_initials = _INITIALS.fullmatch(word) or word in ("h.", "c.")
        is_given_name = not index and _key(word) in _GIVEN_NAMES and _INITIALS.fullmatch("".join(words[1:2]))
        if not (is_title or is_initials or is_given_name):
            return words if _key(word) in _LINKS else words[index:]
    return words


def short_name(name: str) -> str:
    """The name as prose uses it: "The Procter & Gamble Company" is "Procter & Gamble"."""
    words = _without_legal_form(name)
    bare = _without_ending(words, _LEGAL_FORMS | _WRAPPERS)
    return " ".join(words if len(bare) == 1 and _key(bare[0]) in _TRADES else bare).rstrip(",")


@cache
def _accented_forms() -> dict[str, str]:
    forms = {"o": "ø", "i": "ı", "l": "ł"}
    for char in map(chr, range(0xC0, 0x180)):
        base = unaccented(char)
        if base != char and char.islower():
            forms[base] = forms.get(base, "") + char
    return forms


def _letter(char: str) -> str:
    if char in "'’.":
        return "['’]?" if char != "." else r"\.?"
    forms = _accented_forms()
    base = next((plain for plain, accented in forms.items() if char.lower() in accented), char.lower())
    if base not in forms or len(base) != 1:
        return re.escape(char)
    spelt_out = "e?" if char in "äöü" else ""
    return f"[{base}{forms[base]}]{spelt_out}"


def _spelling(words: list[str]) -> str:
    """The words in any case and with any accents, but with a capital first if the name has one."""
    text = unicodedata.normalize("NFC", " ".join(words))
    parts = [part for part in re.split(r"[\s-]+", text) if part]
    spelt = ["(?:&|and)" if part.lower() in ("&", "and") else "".join(map(_letter, part)) for part in parts]
    if len(text) <= 3 and text.isupper():
        return re.escape(text)
    capital = "(?![a-zß-ÿ])" if text[:1].isupper() else ""
    return capital + "(?i:" + r",?[\s\-‑–]?".join(spelt) + ")"


def _not_followed_by(trades: frozenset[str], name: str) -> str:
    others = sorted(trades - {_key(word) for word in name.split()})
    division = "(?i:storage|business|division|unit|deal|prices?|costs?|stocks?)"
    return rf"(?! (?:{'|'.join(word.capitalize() for word in others)})\b(?! {division}\b))"


def _short_forms(words: list[str], kind: str) -> list[list[str]]:
    """What is left when headlines drop part of the name, longest first."""
    if kind == "fund":  # The first word is the sponsor, which has many other funds.
        holding = _without_ending(words[1:], word_set("trust fund shares index"))
        return [holding] if len(holding) > 1 or (holding and _key(holding[0]) in _COMMODITIES) else []
    if kind != "company":
        return []
    if (surname := _from_surname(words)) != words:
        is_common = len(surname) == 1 and (_key(surname[0]) in _COMMON_SURNAMES or not _is_distinctive(surname, []))
        shorter = [form for form in _short_forms(surname, kind) if _key("".join(form)) not in _COMMON_SURNAMES]
        longer = [words[:count] for count in range(len(words) - 1, len(words) - len(surname), -1)]
        longer = [form for form in longer if _key(form[-1]) not in _LINKS]
        return [*longer, *shorter] if is_common else [*longer, surname, *shorter]
    forms = [words[:count] for count in range(len(words) - 1, 0, -1) if _key(words[count - 1]) not in _LINKS]
    if len(words) > 1 and _key(words[0]) in _GIVEN_NAMES | word_set("banca banco grupo assicurazioni"):
        forms = [words[1:], words[1:2]] if len(words) == 2 else [words[1:], words[1:-2] if len(words) > 4 else words]
    if re.match(r"L['’]", words[0]) and len(words) > 1:
        forms = [[words[0][2:], *words[1:]]]
    if "-" in words[0] and len(stem := words[0].split("-")[0]) > 5:
        forms.append([stem])
    return [form for form in forms if _is_distinctive(form, words[len(form) :])]


def _is_distinctive(form: list[str], dropped: list[str]) -> bool:
    if len(form) > 1:
        return _key(form[0]) != "bank"
    word = _key(form[0])
    if dropped and word in _FAMILIES:
        return False
    only_trades_dropped = all(_key(other) in _TRADES for other in dropped)
    if form[0].isupper() or only_trades_dropped:
        return len(word) >= 3 and word not in _EVERYDAY | _ACRONYMS
    # The first of three or more words is often a family's name, as in Mitsubishi UFJ Financial.
    return len(word) >= 4 and word not in _EVERYDAY and len(dropped) <= 1


def _initials(name: str) -> set[str]:
    short = short_name(name)
    found = set()
    for text in (short, " ".join(_without_legal_form(name)), f"{short} Company" if "Company" in name else short):
        words = re.split(r"[\s-]+", unaccented(text))
        found.add("".join(word[:1] for word in words if word[:1].isupper()))
        if len(words) == 3 and words[1] in ("&", "of"):
            found.add(words[0][:1] + words[1] + words[2][:1])
    return found


def _ticker_forms(symbol: str, initials: set[str], kind: str) -> list[str]:
    root, _, venue = symbol.lstrip("^").partition(".")
    root = root.split("-")[0] if kind == "coin" else root
    if not root:
        return []
    ticker = re.escape(root).replace(r"\-", "[-.]")
    # A short ticker from abroad is usually another company's in New York.
    venue_prefix = r"(?<!NYSE:)(?<!NYSE: )(?<!NASDAQ:)(?<!Nasdaq:)" if venue else ""
    forms = [re.escape(symbol)] if symbol != root else []
    if not root.isdigit() and root.lower() not in _EVERYDAY | _ACRONYMS and (len(root) >= 3 or root in initials):
        forms += [ticker + r"(?!&\w)" + _not_followed_by(_SIBLING_TRADES, "")] if len(root) > 1 else []
    forms.append(rf"(?:(?<=[A-Z]{{3}}:)|(?<=[A-Z]{{3}}: )){venue_prefix}{ticker}(?=\))")
    if not venue:
        forms.append(rf"(?<=\$){ticker}")
        if root.lower() not in _ACRONYMS:
            forms.append(rf"(?<=\(){ticker}(?=\))")
            if len(root) > 1:
                forms.append(rf"(?<![-&]){ticker}(?= (?i:stock)\b)")
    return forms


@lru_cache(maxsize=4096)
def _pattern(name: str, symbol: str, kind: str) -> str:
    words = short_name(name).split()
    initials = _initials(name) if kind == "company" else set()
    forms = []
    if _key("".join(words)):
        if name.split() != words:
            forms.append(_spelling(name.split()))
        is_everyday = len(words) == 1 and _key(words[0]) in _EVERYDAY
        # Some feeds drop the apostrophe of a possessive.
        whole = _NOT_A_COMMON_NOUN + _spelling(words) if is_everyday else _spelling(words) + "s?"
        siblings = word_set("cash classic") if kind == "coin" else _SIBLING_TRADES
        forms.append(whole + _not_followed_by(siblings, name))
        # Words that title case capitalises in any headline cannot tell a sibling from a sentence.
        trades = _TRADES - word_set("shares index global technology software services products management power")
        forms += [_spelling(form) + _not_followed_by(trades, name) for form in _short_forms(words, kind)]
    forms += [
        re.escape(acronym)
        for acronym in sorted(initials)
        if len(acronym) > 2 and acronym.lower() not in _EVERYDAY | _ACRONYMS
    ]
    forms += _ticker_forms(symbol, initials, kind)
    return f"{_EDGE_BEFORE}(?:{'|'.join(forms) or '(?!)'}){_EDGE_AFTER}"


@lru_cache(maxsize=4096)
def _compiled(pattern: str, with_accents: bool) -> re.Pattern[str]:
    return re.compile(pattern if with_accents else _ACCENTED_CLASS.sub(r"\1", pattern))


def mention_pattern(identity: Identity, text: str | None = None) -> re.Pattern[str]:
    """Matches the name, its usual short forms, its initials or its ticker. Search text as written: case matters.

    Given a `text` with no accents, the pattern knows none, and compiles several times faster.
    """
    pattern = _pattern(identity["name"], identity["symbol"], identity["kind"])
    return _compiled(pattern, text is None or bool(_ACCENTED_LETTER.search(text)))
