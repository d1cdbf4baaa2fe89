"""Codes and tokens. Only digests of the secret ones are stored."""

import re
import secrets
from hashlib import sha256

# No vowels, so that no code spells a word, and nothing that passes for another character.
ALPHABET = "34679CDFGHJKMNPQRTWXY"
CODE = re.compile(f"[{ALPHABET}]{{6}}")


def new_code(length: int = 6) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def new_host_key() -> str:
    """Seven groups of four, which is 122 bits."""
    return "-".join(new_code(4) for _ in range(7))


def new_salt() -> str:
    return secrets.token_hex(16)


def derive(*secret_parts: str) -> str:
    """A token that can be worked out again from the same secrets, and only from them."""
    return digest("/".join(("token", *map(as_typed, secret_parts))))


def as_typed(text: str) -> str:
    """People add spaces, leave out dashes and forget capitals."""
    return "".join(text.replace("-", " ").split()).upper()


def digest(token: str) -> str:
    return sha256(as_typed(token).encode(errors="replace")).hexdigest()[:40]


def projector_token(host_key: str) -> str:
    return derive("projector", host_key)
