"""How a text is set off inside a step or a message."""


def quote(text: str) -> str:
    return f'"{text}"'
