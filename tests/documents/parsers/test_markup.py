import pytest

from documents.parsers.document import UnreadableFile

PROSE = (
    "The moon pulls on the sea, and twice a day the water climbs the shore and then falls away from it again."
)
MENU = "".join(
    f'<div><a href="/{number}">Another page of this site, number {number}</a></div>' for number in range(12)
)


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<p>An <em>un</em>usual\n tide&nbsp;&amp; more&#1;</p>", [("paragraph", "An unusual tide & more")]),
        ("One.<br><br>Two<br>lines.", [("paragraph", "One."), ("paragraph", "Two lines.")]),
        (
            "<p>10<sup>6</sup> t of CO<sub>2</sub> by the 19<sup>th</sup>.</p>",
            [("paragraph", "10⁶ t of CO₂ by the 19th.")],
        ),
        (
            '<ol start="3"><li><p>Ebb</p><ul><li>slack</li></ul></li><li>Flood</li></ol>',
            [("list_item", "3. Ebb"), ("list_item", "slack"), ("list_item", "4. Flood")],
        ),
        ("<dl><dt>Neap</dt><dd><p>a weak tide</p></dd></dl>", [("list_item", "Neap: a weak tide")]),
        ("<p>So:</p><pre><b>if</b> x:\n    y()</pre>", [("paragraph", "So:"), ("code", "if x:\n    y()")]),
        (
            "<blockquote><p>It turns.</p></blockquote><aside>Mind it.</aside>",
            [("quote", "It turns."), ("sidebar", "Mind it.")],
        ),
        (
            "<table><caption>Ranges</caption><tr><th>Port<th>m<tr><td><p>Port</p><p>Talbot</p><td>9</table>",
            [("caption", "Ranges"), ("table", "Port | m\nPort Talbot | 9")],
        ),
        (
            "<table><tr><td><p>One.</p><p>Two.</p></td></tr></table>",
            [("paragraph", "One."), ("paragraph", "Two.")],
        ),
        ('<figure><img alt="x"><figcaption>A bay</figcaption></figure>', [("caption", "A bay")]),
        (
            (
                '<math display="block"><mfrac><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow>'
                "<mn>2</mn></mfrac></math>"
            ),
            [("formula", "(a + b)/2")],
        ),
        ('<p>So <math alttext="r^3"><mi>r</mi></math> wins.</p>', [("paragraph", "So $r^3$ wins.")]),
        (
            (
                '<p>High<sup><a href="#fn1">1</a></sup> seas.</p><p>Low.</p><ol><li '
                'id="fn1">In May. <a href="#r">↩</a></ol>'
            ),
            [("paragraph", "High seas."), ("footnote", "In May."), ("paragraph", "Low.")],
        ),
        (
            '<p>Seen.</p><p hidden>No.</p><p style="display: none">No.</p><script>no()</script>',
            [("paragraph", "Seen.")],
        ),
        ("<p>One.</p></body></html><p>Two.</p>", [("paragraph", "One."), ("paragraph", "Two.")]),
    ],
)
def test_html_elements_become_blocks(blocks_of, html, expected):
    assert blocks_of(f"<html><body>{html}") == expected


@pytest.mark.parametrize(
    "page",
    [
        "<header><a href='/'>Sea Weekly</a></header><nav>{menu}</nav>"
        "<main>{article}</main><footer>Write to us</footer>",
        "<div>{menu}</div><div>{article}</div><div>{menu}</div>",
    ],
    ids=["with landmarks", "without"],
)
def test_the_site_around_an_article_is_left_out(parse, page):
    paragraphs = [f"On day {day} it was the same. {PROSE}" for day in range(6)]
    article = "<h1>Tides</h1>" + "".join(f"<p>{text}</p>" for text in paragraphs)
    document = parse(
        f"<html><title>Tides | Sea Weekly</title><body>{page.format(menu=MENU, article=article)}"
    )
    assert document.title == "Tides"
    assert [block.text for block in document.blocks] == ["Tides", *paragraphs]


def test_a_pages_declared_encoding_is_used(blocks_of):
    assert blocks_of('<meta charset="iso-8859-2"><p>Łódź.</p>'.encode("iso-8859-2")) == [
        ("paragraph", "Łódź.")
    ]


def test_bold_lines_are_headings_where_the_markup_has_none(outline_of):
    assert outline_of(f"<p><b>Ebb:</b></p><p>{PROSE}</p><p><b>Flood</b> is next.</p>") == [(1, "Ebb:")]


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("It is **high**{: .term} [now](https://sea.example).", [("paragraph", "It is high now.")]),
        ("From $5 to $10, or $a_1 * b_1 < c$.", [("paragraph", "From $5 to $10, or $a_1 * b_1 < c$.")]),
        ("$$\nx_1 < \\frac{a}{b}\n$$", [("formula", "x_1 < \\frac{a}{b}")]),
        ("```\n# {: kept}\n<div>\n```", [("code", "# {: kept}\n<div>")]),
        ("Use a List<String> here.", [("paragraph", "Use a List<String> here.")]),
        ("| Port | m |\n|---|---|\n| Hull | 7 |", [("table", "Port | m\nHull | 7")]),
        (
            "High.[^a]\n\nLow.\n\n[^a]: In May.",
            [("paragraph", "High."), ("footnote", "In May."), ("paragraph", "Low.")],
        ),
        ('<div class="note" markdown="1">\nMind *it*.\n</div>', [("sidebar", "Mind it.")]),
        ('1. Ebb\n2. Flood\n{: type="A"}', [("list_item", "A. Ebb"), ("list_item", "B. Flood")]),
        ('![A bay](bay.png "Low water")', [("caption", "Low water")]),
    ],
)
def test_markdown_becomes_blocks(blocks_of, markdown, expected):
    assert blocks_of(f"# Tides\n\n## Ebb\n\n{markdown}\n")[2:] == expected


def test_front_matter_gives_the_title_and_the_top_heading(outline_of):
    text = f'---\ntitle: "Tides: a guide"\nlayout: page\n---\n# Ebb\n\n{PROSE}\n\n# Flood\n\n{PROSE}'
    assert outline_of(text) == [(1, "Tides: a guide"), (2, "Ebb"), (2, "Flood")]


def test_an_epub_is_read_in_spine_order_without_its_page_numbers(parse, zipped, epub_members):
    first = '<h1>Ebb</h1><p><a id="x"/>It <span epub:type="pagebreak">12</span>falls.</p>'
    document = parse(zipped(epub_members(first, "<h1>Flood</h1><p>It rises.</p>")))
    assert (document.format, document.title) == ("epub", "Tides")
    assert [block.text for block in document.blocks] == ["Ebb", "It falls.", "Flood", "It rises."]


def test_an_epubs_outline_shows_which_paragraphs_are_headings(outline_of, zipped, epub_members):
    ncx = '<item id="ncx" href="toc.ncx" media-type="application/x-dtbncx+xml"/>'
    members = epub_members(
        '<p>ebb.</p><p>It falls.</p><p><a id="s"/>slack.</p><p>It rests.</p>', manifest=ncx
    )
    members["book/toc.ncx"] = (
        '<ncx><navMap><navPoint><navLabel><text>Ebb</text></navLabel><content src="text/part%200.xhtml"/>'
        '<navPoint><navLabel><text>Slack</text></navLabel><content src="text/part%200.xhtml#s"/>'
        "</navPoint></navPoint></navMap></ncx>"
    )
    assert outline_of(zipped(members)) == [(1, "ebb."), (2, "slack.")]


@pytest.mark.parametrize(("properties", "anchor"), [("nav scripted", "étale"), ("nav", "%C3%A9tale")])
def test_an_epubs_navigation_page_is_followed_however_it_is_spelt(
    outline_of, zipped, epub_members, properties, anchor
):
    page = f'<item id="n" href="nav.xhtml" media-type="application/xhtml+xml" properties="{properties}"/>'
    members = epub_members('<p>It falls.</p><p id="étale">slack.</p><p>It rests.</p>', manifest=page)
    members["book/nav.xhtml"] = f'<nav><ol><li><a href="text/part%200.xhtml#{anchor}">Slack</a></ol></nav>'
    assert outline_of(zipped(members)) == [(1, "slack.")]


def test_a_missing_chapter_is_reported(parse, zipped, epub_members):
    members = epub_members(PROSE, PROSE)
    del members["book/text/part 1.xhtml"]
    assert "part 1.xhtml" in str(parse(zipped(members)).warnings[0])


def test_encrypted_chapters_mean_drm_but_encrypted_fonts_do_not(parse, zipped, epub_members):
    def encrypting(name):
        listing = f'<encryption><CipherReference URI="{name}"/></encryption>'
        return zipped({**epub_members(PROSE), "META-INF/encryption.xml": listing})

    assert parse(encrypting("book/font.otf")).blocks[0].text == PROSE
    with pytest.raises(UnreadableFile, match="DRM"):
        parse(encrypting("book/text/part%200.xhtml"))


def test_entities_bring_in_no_other_file(parse, zipped, epub_members, tmp_path):
    private = tmp_path / "private.txt"
    private.write_text("marks")
    doctype = f'<!DOCTYPE x [<!ENTITY leak SYSTEM "{private.as_uri()}">]>'
    epub = epub_members(PROSE)
    epub["book/package.opf"] = doctype + epub["book/package.opf"].replace("Tides", "Tides&leak;")
    epub["book/text/part 0.xhtml"] = f"{doctype}<html><body><p>Tides&leak;</p></body></html>"
    body = "<body><p><r><t>Tides&leak;</t></r></p></body>"
    word = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    docx = {"word/document.xml": f'{doctype}<document xmlns="{word}">{body}</document>'}
    for members in (epub, docx):
        document = parse(zipped(members))
        assert document.blocks[0].text.startswith("Tides")
        assert "marks" not in repr(document)
