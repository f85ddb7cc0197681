"""Both libraries report their use to their makers, unless told otherwise before they are imported."""

import os

os.environ["ORT_DISABLE_TELEMETRY"] = os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
