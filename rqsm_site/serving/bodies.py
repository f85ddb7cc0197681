"""Cap request bodies. Django stores a whole body before it looks at it, so this stands in front of Django."""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.receipt import RECEIVED
from rqsm_site.serving.middleware import refusal

Message = dict[str, Any]


class BodyCap:
    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: Message, receive: Any, send: Any) -> None:
        headers = dict(scope["headers"])
        has_files = headers.get(b"content-type", b"").lower().startswith(b"multipart/form-data")
        cap = settings.RQSM_MAX_UPLOAD_BYTES if has_files else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if int(headers.get(b"content-length", 0)) > cap:
            await _refuse(scope, send, cap)
            return
        received = 0

        async def counted() -> Message:
            """A chunked body does not say how long it is."""
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received <= cap:
                if message["type"] == "http.request":
                    scope[RECEIVED] = timezone.now()
                return message
            await _refuse(scope, send, cap)
            return {"type": "http.disconnect"}

        await self.application(scope, counted, send)


async def _refuse(scope: Message, send: Any, cap: int) -> None:
    explanation = _("The site takes up to %(size)s at once. Nothing was saved: send less at a time.")
    response = refusal(
        HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
        _("That is too large"),
        explanation % {"size": filesizeformat(cap)},
        path=scope["path"],
    )
    response["Content-Length"] = len(response.content)
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})
