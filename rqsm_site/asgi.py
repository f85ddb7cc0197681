import asyncio
import logging
import os
import threading
from contextlib import ExitStack
from typing import Any

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rqsm_site.settings")
http = get_asgi_application()

from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.conf import settings  # noqa: E402
from django.core.exceptions import ImproperlyConfigured  # noqa: E402

from dialogue.realtime.routing import websocket_urlpatterns  # noqa: E402
from dialogue.understanding.classifier import warm_up  # noqa: E402
from inference.purposes import Status, built_in_supervised  # noqa: E402
from margins.urls import websocket_urlpatterns as margin_sockets  # noqa: E402
from rqsm_site.serving import embedded, warming  # noqa: E402
from rqsm_site.serving.bodies import BodyCap  # noqa: E402

logger = logging.getLogger(__name__)


def report(status: Status) -> None:
    logger.warning("%s", status.report)


async def lifespan(scope: dict[str, Any], receive: Any, send: Any) -> None:
    await receive()
    with ExitStack() as running:
        try:
            if not settings.REDIS_URL:
                await asyncio.to_thread(running.enter_context, embedded.workers())
        except ImproperlyConfigured as error:
            await send({"type": "lifespan.startup.failed", "message": str(error)})
            return
        running.enter_context(built_in_supervised(report))
        await send({"type": "lifespan.startup.complete"})
        if settings.RQSM_WARM_UP:
            warming.start(warming.sockets, warming.readings, warming.entailment, warming.verdicts)
        else:
            # So that the first student to write does not wait for the encoder to load.
            threading.Thread(target=warm_up, name="warm-up", daemon=True).start()
        await receive()
    await send({"type": "lifespan.shutdown.complete"})


application = ProtocolTypeRouter(
    {
        "http": BodyCap(http),
        "websocket": URLRouter([*websocket_urlpatterns, *margin_sockets]),
        "lifespan": lifespan,
    }
)
