"""Everything that comes from the environment, and the SEC contact that the home folder remembers."""

import re
from ipaddress import ip_address
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from research_agent.errors import BadInput

DEFAULT_MODEL = "gpt-6-luna"
SMALLEST_PROMPT = 2000  # tokens; less leaves no room beside the instructions
OPENAI_URL = "https://api.openai.com/v1"
SEC_HINT = 'SEC filings are skipped. To use them, set RESEARCH_AGENT_SEC_CONTACT="Your Name you@example.com".'
_EMAIL = re.compile(r"[^\s@]@[^\s@]+\.[^\s@.]")
_LONGEST_CONTACT = 200
_PREFIX = "RESEARCH_AGENT_"
# Any other value in the model's address may be a key. Removing this one from replies would remove a date from the data.
_PUBLIC_PARAMETERS = ("api-version", "api_version", "version")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX, env_ignore_empty=True, frozen=True, str_strip_whitespace=True, allow_inf_nan=False
    )

    home: Path = Field(default_factory=lambda: user_data_path("research-agent"))
    model: str | None = None
    api_key: SecretStr | None = Field(None, validation_alias="OPENAI_API_KEY")
    base_url: SecretStr | None = Field(None, validation_alias="OPENAI_BASE_URL")  # may hold a password
    sec_contact: SecretStr | None = None
    database_url: SecretStr | None = None
    notify_url: SecretStr | None = None
    yahoo_rate: float | None = Field(None, gt=0)
    endpoint: str | None = None
    timeout: float = Field(10, gt=0)
    model_timeout: float = Field(120, gt=0)
    max_tokens: int | None = Field(None, gt=0)  # the default depends on the model
    prompt_tokens: int | None = Field(None, ge=SMALLEST_PROMPT)  # likewise
    max_steps: int = Field(50, gt=0)

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().absolute()

    @field_validator("endpoint")
    @classmethod
    def _on_loopback(cls, endpoint: str | None) -> str | None:
        if endpoint is None:
            return None
        address = endpoint if "://" in endpoint else f"http://{endpoint}"
        host = urlsplit(address).hostname or ""
        try:
            is_loopback = host == "localhost" or ip_address(host).is_loopback
        except ValueError:
            is_loopback = False
        if not is_loopback:
            raise ValueError("must be a loopback address such as http://127.0.0.1:8700")
        return address.rstrip("/")

    @field_validator("base_url")
    @classmethod
    def _web_address(cls, url: SecretStr | None) -> SecretStr | None:
        if url and urlsplit(url.get_secret_value()).scheme not in ("http", "https"):
            raise ValueError("must start with http:// or https://")
        return url

    @field_validator("database_url")
    @classmethod
    def _postgres(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not url.get_secret_value().startswith(("postgresql://", "postgres://")):
            raise ValueError("must start with postgresql://")
        return url

    @field_validator("api_key", "sec_contact")
    @classmethod
    def _fit_for_a_header(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and not secret.get_secret_value().isprintable():
            raise ValueError("must be one line of printable text")
        return secret

    @property
    def contact_file(self) -> Path:
        """Holds the answer to the question for an SEC contact. It is empty after a refusal."""
        return self.home / "sec-contact"

    def model_name(self, asked: str | None = None) -> str | None:
        """The model that writes, or None for the built-in writer."""
        name = asked or self.model or (DEFAULT_MODEL if self.api_key or self.base_url else "none")
        return None if name.lower() == "none" else name

    def secrets(self) -> list[str]:
        contact = revealed(self.sec_contact)
        emails = [word.strip("<>()") for word in contact.split() if "@" in word]
        address = urlsplit(revealed(self.base_url))
        values = [value for name, value in parse_qsl(address.query) if name not in _PUBLIC_PARAMETERS]
        password = address.password or ""
        in_address = [password, unquote(password), *values, *(quote(value, safe="") for value in values)]
        return [secret for secret in (revealed(self.api_key), contact, *emails, *in_address) if secret]


def bundled(name: str) -> Path:
    """A folder that stands at the root of a checkout, and inside the package in a wheel."""
    package = Path(__file__).parent
    return package / "_bundled" / name if (package / "_bundled").is_dir() else package.parent / name


def revealed(secret: SecretStr | None) -> str:
    return secret.get_secret_value() if secret else ""


def without_credentials(url: str) -> str:
    address = urlsplit(url)
    query = urlencode([pair for pair in parse_qsl(address.query) if pair[0] in _PUBLIC_PARAMETERS])
    return address._replace(netloc=address.netloc.rpartition("@")[2], query=query, fragment="").geturl()


def is_contact(text: str) -> bool:
    """Whether it is one short line with an email address in it."""
    return len(text) <= _LONGEST_CONTACT and text.isprintable() and bool(_EMAIL.search(text))


def _with_remembered_contact(settings: Settings) -> Settings:
    path = settings.contact_file
    if settings.sec_contact:
        return settings
    try:
        contact = path.read_text(encoding="utf-8-sig", errors="replace").strip()
    except OSError:  # there is none, or it is another user's; the store reports a home that cannot be used
        return settings
    if contact and not is_contact(contact):
        raise BadInput(f"{path} must be empty, or hold one line with a name and an email address")
    return settings.model_copy(update={"sec_contact": SecretStr(contact)}) if contact else settings


def load_settings(**given: Any) -> Settings:
    try:
        return _with_remembered_contact(Settings(**given))
    except ValidationError as error:
        # Pydantic's own message quotes the value, which may be a secret.
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        variable = name if name.isupper() else _PREFIX + name.upper()
        raise BadInput(f"{variable}: {problem['msg'].removeprefix('Value error, ')}") from None
