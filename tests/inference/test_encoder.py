import numpy as np
from huggingface_hub.utils import filter_repo_objects

from inference import hub
from inference.encoder import load_encoder


def test_an_encoders_dense_layer_is_applied(tmp_path):
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import BoW, Dense

    model = SentenceTransformer(modules=[BoW(["bee", "hive", "honey"]), Dense(3, 2)])
    model.save(str(tmp_path), create_model_card=False)
    vectors = load_encoder(str(tmp_path)).encode(["bee hive"])
    assert vectors.shape == (1, 2)
    assert np.allclose(vectors, model.encode(["bee hive"], normalize_embeddings=True))


def test_an_encoder_is_fetched_with_its_dense_layer_and_no_other_runtimes_files(monkeypatch):
    needed, fetched = ["modules.json", "2_Dense/model.safetensors", "model.safetensors"], []

    def snapshot(_name, **patterns):
        fetched.extend(filter_repo_objects([*needed, "onnx/config.json"], **patterns))

    monkeypatch.setattr(hub, "snapshot_download", snapshot)
    monkeypatch.setattr(hub, "hf_hub_download", lambda _name, file: fetched.append(file))
    hub.fetch_model("nobody/encoder")
    assert fetched == needed
