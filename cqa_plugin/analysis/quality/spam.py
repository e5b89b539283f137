"""Tells spam that can advertise or abuse from what merely reads like it."""

_SURE = 0.8


def is_doubtful(chance: float, *, has_words: bool, has_link: bool) -> bool:
    """With no link, it takes words and a sure reading. The rest is mostly banter or a lone "?"."""
    return not has_link and not (has_words and chance >= _SURE)
