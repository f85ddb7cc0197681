import io
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from assessment import services
from assessment.exchange import gift, qti
from assessment.exchange.files import read_questions
from assessment.exchange.items import HAS_MEDIA, MALFORMED, NOT_ONE_KEY, OTHER_KIND, Item
from assessment.writing import Kind
from documents.parsers.document import UnreadableFile
from tests.assessment.papers import take

GIFT = r"""// question: 0  name: Switch category
$CATEGORY: $course$/top/Causes

// question: 11  name: Third factor
::Third factor::[html]<p dir\="ltr">What is a <b>confounder</b>?<br></p>{
	=<p>A third factor behind both</p>#Yes
	~%-33.3%<p>A café's placebo</p>
	~<p>A ratio of 1\:2</p>#No
	####<p>It influences both.</p>
}

A dummy treatment is called a {=placebo =%100%sugar pill =%50%drug} in a trial.

::Truth:: Correlation proves
causation.{FALSE#Think again#Good}

Discuss the limits of experiments.{}

How many?{#3:1}

Match them.{=a -> b =c -> d}

Tick two.{~%50%a ~%50%b ~c}

[html]What is <img src\="x.png">?{=a ~b}

Unclosed {=a ~b
"""


def canvas_item(kind, prompt, body="", rule=""):
    return f"""<item ident="g1" title="Question"><itemmetadata><qtimetadata><qtimetadatafield>
    <fieldlabel>question_type</fieldlabel><fieldentry>{kind}</fieldentry></qtimetadatafield></qtimetadata></itemmetadata>
    <presentation><material><mattext texttype="text/html">{prompt}</mattext></material>{body}</presentation>
    <resprocessing>{rule}</resprocessing></item>"""


def choices(*texts):
    labels = "".join(
        f'<response_label ident="{row}"><material><mattext>{text}</mattext></material></response_label>'
        for row, text in enumerate(texts, 71)
    )
    return f'<response_lid ident="response1"><render_choice>{labels}</render_choice></response_lid>'


def rule(*values, then='<setvar action="Set" varname="SCORE">100</setvar>'):
    equals = "".join(f'<varequal respident="response1">{value}</varequal>' for value in values)
    return f"<respcondition><conditionvar>{equals}</conditionvar>{then}</respcondition>"


def zipped(**members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(f"{name}/{name}.xml", text)
    return file.getvalue()


@pytest.mark.parametrize(
    ("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("cp1252", "\r\n"), ("utf-16", "\r")]
)
def test_gift_is_read_as_moodle_reads_it_and_what_cannot_be_asked_is_named(encoding, line_end):
    contents = read_questions(GIFT.replace("\n", line_end).encode(encoding))
    options = ("A third factor behind both", "A café's placebo", "A ratio of 1:2")
    assert contents.items == [
        Item(Kind.MULTIPLE_CHOICE, "What is a confounder?", options, options[0], (), "It influences both."),
        Item(
            Kind.SHORT_ANSWER,
            "A dummy treatment is called a _____ in a trial.",
            accepted=("placebo", "sugar pill"),
        ),
        Item(Kind.TRUE_FALSE, "Correlation proves causation.", right=False),
        Item(Kind.ESSAY, "Discuss the limits of experiments."),
    ]
    assert [why for _, why in contents.left_out] == [
        OTHER_KIND,
        OTHER_KIND,
        NOT_ONE_KEY,
        HAS_MEDIA,
        MALFORMED,
    ]


def test_a_canvas_export_is_read_by_the_condition_that_scores():
    comment = rule(71, then='<displayfeedback feedbacktype="Response" linkrefid="71_fb"/>')
    items = [
        canvas_item(
            "multiple_choice_question",
            "&lt;div&gt;Is x&lt;sup&gt;2&lt;/sup&gt; even?&lt;/div&gt;",
            choices("a &lt; b", "Yes"),
            comment + rule(72),
        ),
        canvas_item("true_false_question", "It is.", choices("True", "False"), rule(71)),
        canvas_item("short_answer_question", "Name it.", rule=rule("tide", "flood")),
        canvas_item("matching_question", "Match them."),
    ]
    body = f"<assessment><section>{''.join(items)}</section></assessment>"
    quiz = f'<?xml version="1.0"?><questestinterop xmlns="{qti.QTI}">{body}</questestinterop>'
    for data in (zipped(g1=quiz, imsmanifest="<manifest/>"), quiz.encode()):
        contents = read_questions(data)
        assert contents.items == [
            Item(Kind.MULTIPLE_CHOICE, "Is x^(2) even?", ("a < b", "Yes"), "Yes"),
            Item(Kind.TRUE_FALSE, "It is.", right=True),
            Item(Kind.SHORT_ANSWER, "Name it.", accepted=("tide", "flood")),
        ]
        assert contents.left_out == [("Match them.", OTHER_KIND)]


WORDS = st.lists(st.text("ab5é:#={}~\\n<>&/%[]$", min_size=1, max_size=6), min_size=1, max_size=3).map(
    " ".join
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(WORDS, st.lists(WORDS, min_size=2, max_size=4, unique=True), WORDS)
def test_what_is_exported_comes_back_the_same(prompt, options, explanation):
    items = [
        Item(Kind.MULTIPLE_CHOICE, f"{prompt}\n{prompt}", tuple(options), options[-1], (), explanation),
        Item(Kind.TRUE_FALSE, prompt, right=False, explanation=explanation),
        Item(Kind.SHORT_ANSWER, prompt, accepted=tuple(options)),
        Item(Kind.ESSAY, prompt, explanation=explanation),
    ]
    assert read_questions(gift.write(items).encode()).items == items
    assert read_questions(qti.write("Quiz", items)).items == items


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "No question"),
        (b"Just prose.", "No question"),
        (b"<?xml version='1.0'?><questestinterop>", "cut short"),
        (zipped(big=" " * 21_000_000), "at most 20 MB"),
        (b"Is it?{T}\n\n" * 1001, "1,000 questions"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_be_read_says_why(data, cause):
    with pytest.raises(UnreadableFile) as refusal:
        read_questions(data)
    assert cause in str(refusal.value.notice)


def test_imported_questions_find_their_unit_are_marked_and_are_not_added_twice(
    client, owner, student, reading, commit
):
    client.force_login(owner)
    url = reverse("question-exchange", args=[reading.pk])
    pages = [client.post(url, {"file": SimpleUploadedFile("bank.txt", GIFT.encode())}).text for _ in range(2)]
    assert (
        "4 questions were added" in pages[0] and "How many?" in pages[0] and "4 were here already" in pages[1]
    )
    assert "confounder" in reading.questions.get(kind="multiple_choice").evidence[0]["text"]
    with commit():
        attempt = take(services.start_quick_check(student=student, reading=reading), "False", "Sugar pill")
    scores = dict(attempt.answers.values_list("kind", "score"))
    assert (scores["true_false"], scores["short_answer"]) == (1, 1)
    for form in ("qti", "gift"):
        exported = client.get(reverse("question-export", args=[reading.pk, form])).content
        assert read_questions(exported).items == read_questions(GIFT.encode()).items
