import pytest

from inference.entailment import (
    CONTRADICTION,
    ENTAILMENT,
    NEUTRAL,
    UnusableModel,
    columns_of,
    load_entailment,
)


def test_each_pair_gets_a_probability_for_each_label():
    premise = "A grey cat sleeps on the sofa."
    hypotheses = ["The cat is awake.", "An animal is asleep.", "The cat belongs to a doctor."]
    chances = load_entailment().judge([(premise, hypothesis) for hypothesis in hypotheses])
    assert chances.argmax(axis=1).tolist() == [CONTRADICTION, ENTAILMENT, NEUTRAL]
    assert chances.sum(axis=1) == pytest.approx(1, abs=1e-4)


def test_no_pairs_give_no_rows():
    assert load_entailment().judge([]).shape == (0, 3)


def test_a_models_own_order_of_labels_is_followed():
    assert columns_of("other", {0: "ENTAILMENT", 1: "NEUTRAL", 2: "CONTRADICTION"}) == [2, 0, 1]


def test_a_model_of_another_kind_is_refused():
    with pytest.raises(UnusableModel, match="reranker is no entailment model"):
        columns_of("reranker", {0: "LABEL_0"})


def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(UnusableModel, match=f"{tmp_path} cannot be loaded"):
        load_entailment(str(tmp_path))
