"""The owner's settings, from the environment or `.env`, checked before anything starts."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from phonenumbers import SUPPORTED_REGIONS
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from flows.policy import Policy, Way
from host.errors import SetupError, listed
from host.phone_numbers import e164, is_a_guests, is_within, on_whatsapp, without_whatsapp
from models import phones

Amount = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Words = Annotated[tuple[str, ...], NoDecode]

# Every Twilio account shares this WhatsApp number.
SANDBOX = "+14155238886"
# Messages a second.
_SANDBOX_RATE, _WHATSAPP_RATE = 1 / 3, 80


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    port: int = Field(8000, ge=0, le=65535)
    database_url: SecretStr = SecretStr("")
    # Fly.io sets this on each of its machines.
    fly_app_name: str = ""

    twilio_account_sid: str = ""
    twilio_auth_token: SecretStr = SecretStr("")
    twilio_phone_number: Words = ()
    twilio_whatsapp_number: str = ""
    twilio_messaging_service_sid: str = ""
    twilio_api_key: str = ""
    twilio_api_secret: SecretStr = SecretStr("")
    twilio_api_base_url: str = ""

    partyline_public_url: str = ""
    partyline_password: SecretStr = SecretStr("")
    partyline_owner_phones: Words = ()
    partyline_countries: Words = ()
    partyline_proxies: int | None = Field(None, ge=0, le=10)
    partyline_contact: str = ""
    partyline_send_rate: Amount = 1
    partyline_whatsapp_send_rate: Amount | None = None
    partyline_whatsapp_join: str = ""
    partyline_pace: Amount = 1
    partyline_rate_limits: bool = True
    partyline_room_budget: Amount = 25
    partyline_daily_budget: Amount = 50
    partyline_price_out: Amount = 0.0128
    partyline_price_in: Amount = 0.0083
    partyline_price_minute: Amount = 0.0085
    partyline_price_ring: Amount = 0.014
    partyline_price_speech: Amount = 0.02
    partyline_price_whatsapp_out: Amount = 0.005
    partyline_price_whatsapp_in: Amount = 0.005
    partyline_dry_names: bool = False
    partyline_apres_deck: Path | None = None

    @field_validator("twilio_phone_number", "partyline_owner_phones", mode="before")
    @classmethod
    def _numbers(cls, value: Any) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(e164, _split(value))))

    @field_validator("twilio_whatsapp_number")
    @classmethod
    def _whatsapp_number(cls, value: str) -> str:
        """Twilio's console shows it with its prefix."""
        return value and e164(without_whatsapp(value.strip().lower()))

    @field_validator("partyline_whatsapp_join")
    @classmethod
    def _join_phrase(cls, value: str) -> str:
        words = value.lower().split()
        if words[:1] == ["join"]:
            del words[0]
        if value and not (len(words) == 1 and re.fullmatch(r"[\w-]{1,40}", words[0])):
            raise ValueError("give the sandbox's phrase, such as: join wise-owl")
        return value and f"join {words[0]}"

    @field_validator("partyline_countries", mode="before")
    @classmethod
    def _countries(cls, value: Any) -> tuple[str, ...]:
        codes = tuple(code.upper() for code in _split(value))
        if unknown := [code for code in codes if code not in SUPPORTED_REGIONS]:
            raise ValueError(f"{unknown[0]} is not an ISO country code, such as US or GB")
        return codes

    @field_validator("partyline_public_url", "twilio_api_base_url")
    @classmethod
    def _address(cls, value: str) -> str:
        url = urlsplit(value.strip())
        is_web = url.scheme in ("http", "https") and url.hostname and url.port != 0
        if value and (not is_web or url.query or url.fragment):
            raise ValueError("give an address such as https://party.example.com")
        return value.strip().rstrip("/")

    @model_validator(mode="after")
    def _whole(self) -> Self:
        given = {name for name, value in self if value}
        if any(name.startswith("twilio_") for name in given - {"twilio_api_base_url"}):
            needed = ["twilio_account_sid", "twilio_auth_token"]
            if "twilio_whatsapp_number" not in given:
                needed.append("twilio_phone_number")
            if given & {"twilio_api_key", "twilio_api_secret"}:
                needed += ["twilio_api_key", "twilio_api_secret"]
            if missing := [name.upper() for name in needed if name not in given]:
                raise ValueError(
                    f"Twilio is only partly set up. Set {listed(missing)}, run `partyline setup`, "
                    "or remove the Twilio settings to play by browser alone"
                )
        return self

    @classmethod
    def load(cls, **overrides: Any) -> Self:
        try:
            return cls(**overrides)
        except ValidationError as error:
            faults = [
                ": ".join([*map(str.upper, map(str, each["loc"])), each["msg"]])
                for each in error.errors()
            ]
            raise SetupError(".\n".join(faults).replace("Value error, ", "") + ".") from None
        except (OSError, UnicodeError) as error:
            raise SetupError(f"Cannot read .env: {error}. Save it as UTF-8.") from None

    def serves(self, number: str) -> bool:
        """Whether to answer this sender. Replies abroad are costly, and one to ourselves loops."""
        lines = self.twilio_phone_number
        if number in lines or not (lines and number.startswith("+")):
            return False
        return is_within(number, self.partyline_countries, lines)

    def serves_on_whatsapp(self, phone: str) -> bool:
        """A reply costs much the same anywhere, so only the owner's own list limits it."""
        if phones.canonical(self.twilio_whatsapp_number) in ("", phone) or not is_a_guests(phone):
            return False
        return not self.partyline_countries or is_within(phone, self.partyline_countries, ())

    def ways(self) -> list[Way]:
        """The ways in that are set up, besides the browser."""
        lines, whatsapp = self.twilio_phone_number, self.twilio_whatsapp_number
        return [
            *(Way("calls", line) for line in lines),
            *([Way("WhatsApp", whatsapp)] if whatsapp else []),
            *(Way("texts", line) for line in lines),
        ]

    def line_of(self, way: Way) -> str:
        """The address that this way's messages leave from."""
        return self.whatsapp_line if way.kind == "WhatsApp" else way.line

    def way_of(self, line: str) -> Way:
        """The way in whose messages leave from this address."""
        return Way("WhatsApp" if line == self.whatsapp_line else "texts", without_whatsapp(line))

    def check_fit_for_webhooks(self) -> None:
        """Twilio needs an address, and a server that has one and spends money needs a password."""
        needed = ("partyline_public_url", "partyline_password") if self.has_twilio else ()
        if missing := [name.upper() for name in needed if not getattr(self, name)]:
            raise SetupError(
                f"Twilio is only partly set up. Start with `partyline --share`, set "
                f"{listed(missing)}, or remove the Twilio settings to play by browser alone."
            )

    @property
    def whatsapp_line(self) -> str:
        return self.twilio_whatsapp_number and on_whatsapp(self.twilio_whatsapp_number)

    @property
    def uses_the_sandbox(self) -> bool:
        return self.twilio_whatsapp_number == SANDBOX

    @property
    def has_twilio(self) -> bool:
        return bool(self.twilio_auth_token)

    def database(self) -> URL:
        given = self.database_url.get_secret_value()
        if not given:
            return URL.create("sqlite", database=str(user_data_path("partyline") / "partyline.db"))
        try:
            url = make_url(given)
        except (ArgumentError, ValueError):
            url = URL.create("unknown")
        if url.get_backend_name() in ("postgres", "postgresql"):
            return url.set(drivername="postgresql+psycopg")
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            return url
        raise SetupError("DATABASE_URL must be sqlite:///path/to/file.db or postgresql://...")

    def policy(self) -> Policy:
        return Policy(
            lines=self.twilio_phone_number,
            owners=frozenset(map(phones.canonical, self.partyline_owner_phones)),
            pace=self.partyline_pace,
            send_rate=self.partyline_send_rate,
            line_rates={self.whatsapp_line: self._whatsapp_rate()} if self.whatsapp_line else {},
            sandbox=self.whatsapp_line if self.uses_the_sandbox else "",
            join_phrase=self.partyline_whatsapp_join,
            limits=self.partyline_rate_limits,
            room_budget=self.partyline_room_budget,
            daily_budget=self.partyline_daily_budget,
            prices={
                "out": self.partyline_price_out,
                "in": self.partyline_price_in,
                "minute": self.partyline_price_minute,
                "ring": self.partyline_price_ring,
                "speech": self.partyline_price_speech,
                "whatsapp_out": self.partyline_price_whatsapp_out,
                "whatsapp_in": self.partyline_price_whatsapp_in,
            },
            defaults={"dry_names": self.partyline_dry_names},
            house_values={"apres": self._apres_deck()},
        )

    def _whatsapp_rate(self) -> float:
        if self.partyline_whatsapp_send_rate is not None:
            return self.partyline_whatsapp_send_rate
        usual = _SANDBOX_RATE if self.uses_the_sandbox else _WHATSAPP_RATE
        return usual if self.partyline_send_rate else 0

    def _apres_deck(self) -> dict[str, Any]:
        if self.partyline_apres_deck is None:
            return {}
        # Loading the games would slow every command that only needs the database.
        from flows.games.registry import GAMES

        try:
            values = tomllib.loads(self.partyline_apres_deck.read_text("utf-8-sig"))
            GAMES["apres"].check_house_values(values)
        except (OSError, ValueError) as error:
            raise SetupError(f"PARTYLINE_APRES_DECK: {error}") from None
        return values


def _split(value: Any) -> list[str]:
    parts = value.split(",") if isinstance(value, str) else value
    return [part.strip() for part in parts if part.strip()]
