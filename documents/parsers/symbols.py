"""Fonts that draw signs in the places of letters."""

SYMBOL_PAGE = range(0xF000, 0xF100)  # where Word puts their characters
# Adobe's Symbol encoding, for which Python has no codec.
SYMBOL = (
    " !∀#∃%&∋()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}~"
    "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉"
    "∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪•⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭"
)
SIGNS = {
    "Symbol": dict(zip(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0xFF))), SYMBOL, strict=True)),
    "Wingdings": dict(zip("JLo¨xýþûüßàáâçèéêïðó", "☺☹☐☐☒☒☑✗✓←→↑↓←→↑↓⇦⇨⬄", strict=True)),
    "Webdings": dict(zip("acr", "✓☐✗", strict=True)),
}


def sign_of(font: str, character: str) -> str:
    """An ornament is read as a bullet."""
    if ord(character) in SYMBOL_PAGE:
        character = chr(ord(character) - SYMBOL_PAGE.start)
    return character if character.isspace() or ord(character) > 0xFF else SIGNS[font].get(character, "•")
