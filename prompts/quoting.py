"""Anyone's words, as data in a prompt."""

# Brackets could spell a chat template's control tokens or our own marks, and a double quote would end the quotation.
_DEFANGED = str.maketrans({"<": "(", ">": ")", "[": "(", "]": ")", "|": "/", '"': "'"})


def quote(text: str) -> str:
    return '"' + " ".join(text.translate(_DEFANGED).split()) + '"'


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 3].rsplit(" ", 1)[0] + "..."
