"""Spare DeBERTa the distances that a short text cannot hold.

Every layer projects the embedding of each of 512 relative positions, whatever the length of the text. For a
claim and a sentence or two, that is most of the work. Leaving out the unused ones changes no result.
"""

from functools import partial
from typing import Any


def trim_positions(model: Any) -> None:
    """Does nothing to other architectures. The model must then be used by one thread at a time."""
    from transformers.models.deberta_v2.modeling_deberta_v2 import DisentangledSelfAttention

    for layer in model.modules():
        if isinstance(layer, DisentangledSelfAttention) and (reach := getattr(layer, "pos_ebd_size", 0)):
            layer.register_forward_pre_hook(partial(_trim, reach), with_kwargs=True)


def _trim(reach: int, layer: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    if not args or kwargs.get("rel_embeddings") is None:
        return None  # A later Transformers may call its layers in another way, and is then only slower.
    layer.pos_ebd_size = needed = min(args[0].size(1), reach)
    return args, kwargs | {"rel_embeddings": kwargs["rel_embeddings"][reach - needed : reach + needed]}
