"""The special tokens that a caller asks for, and the role of each."""

from collections.abc import Iterable, Mapping

from tesela.subword.arguments import as_pieces
from tesela.text.arguments import refuse

# From a role, as `transformers` names them, to its token or its list of tokens.
Roles = dict[str, str | list[str]]
SpecialTokens = Iterable[str] | Mapping[str, str | Iterable[str]]
NO_ROLE = "additional_special_tokens"


def read_roles(special_tokens: SpecialTokens) -> Roles:
    """Read a dictionary of roles, or any other iterable of tokens, once.

    >>> read_roles(token for token in ["<end>"])
    {'additional_special_tokens': ['<end>']}
    """
    if not isinstance(special_tokens, Mapping):
        tokens = as_pieces(special_tokens, "special_tokens")
        return {NO_ROLE: tokens} if tokens else {}
    roles: Roles = {}
    for role, value in special_tokens.items():
        name = f"special_tokens[{role!r}]"
        if isinstance(value, str):
            roles[role] = [value] if role == NO_ROLE else value
        elif isinstance(value, Iterable) and not str(role).endswith("_token"):
            roles[role] = as_pieces(value, name)
        else:
            refuse(value, name, "role_token")
    return roles


def list_tokens(roles: Roles) -> list[str]:
    """List each token once, in the order given.

    >>> list_tokens({"eos_token": "<e>", "pad_token": "<e>", NO_ROLE: ["<a>"]})
    ['<e>', '<a>']
    """
    groups = ([value] if isinstance(value, str) else value for value in roles.values())
    return list(dict.fromkeys(token for group in groups for token in group))
