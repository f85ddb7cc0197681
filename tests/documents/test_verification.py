import pytest

from documents.verification import ClaimCheck, verify
from inference.encoder import load_encoder
from inference.entailment import load_entailment

SENTENCES = [
    "The harbour town lived on herring for three centuries.",
    "Its lighthouse was built of granite in 1811.",
    "The lamp burned whale oil until electricity arrived.",
    "Most visitors now come by train.",
]


def check(claim, sentences=SENTENCES, vectors=None):
    return verify(claim, sentences, load_encoder(), load_entailment(), vectors)


@pytest.mark.parametrize(
    ("claim", "label", "evidence"),
    [
        ("The lighthouse is made of stone.", "supported", 1),
        ("The lighthouse was built in 1911.", "contradicted", 1),
        ("The lamp never burned oil.", "contradicted", 2),
        ("The lighthouse was designed by a Scottish engineer.", "not_in_text", None),
    ],
)
def test_a_claim_is_judged_by_the_sentence_that_settles_it(claim, label, evidence):
    verdict = check(claim)
    assert (verdict.label, verdict.evidence) == (label, evidence)
    assert verdict.confidence > 0.5


@pytest.mark.parametrize("claim", ["No cat has ever been to the moon.", " "])
def test_a_claim_on_another_subject_is_not_called_a_contradiction(claim):
    assert check(claim) == ClaimCheck("not_in_text", None, 1.0)


def test_no_sentences_support_nothing():
    assert check("The lighthouse is made of stone.", []).label == "not_in_text"


def test_stored_vectors_give_the_same_verdict():
    claim = "The lighthouse was built in 1911."
    assert check(claim, vectors=load_encoder().encode(SENTENCES)) == check(claim)


def test_vectors_of_other_sentences_are_refused():
    with pytest.raises(ValueError, match="4 sentences need as many vectors, not 2"):
        check("The lighthouse is old.", vectors=load_encoder().encode(SENTENCES[:2]))
