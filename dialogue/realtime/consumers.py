"""The socket of a study session. docs/reference/api.md gives the protocol."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl

from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.http import Http404
from django.utils import translation
from django.utils.translation import gettext as _

from dialogue.engine import events
from dialogue.engine.state import Cue
from dialogue.floor import actions, analysis, holding
from dialogue.floor.allowances import Allowance, allowance_of
from dialogue.floor.holding import in_pool
from dialogue.models import Session
from dialogue.realtime import frames, measures
from dialogue.realtime.following import FORBIDDEN, FollowingConsumer
from dialogue.realtime.sockets import user_of
from dialogue.sessions import broadcast, log, queries, services, tracks, transcript
from dialogue.sessions.live import LiveSession

TRY_AGAIN = 1013
WATCH_SECONDS = 2
IDLE_WATCH_SECONDS = 20

logger = logging.getLogger(__name__)


class StudyConsumer(FollowingConsumer):
    live: LiveSession  # as of the last event sent

    def __init__(self) -> None:
        super().__init__()
        self.one_at_a_time = asyncio.Lock()
        self.allowance = Allowance()  # the student's own, once they are known
        self.seen = 0
        self.caught_up_at = 0.0
        self.hears_others = False
        self.asked_at: dict[int, float] = {}  # by the number of each message that awaits its reply

    async def __call__(self, *arguments: Any) -> None:
        with measures.open_sockets.track_inprogress():
            try:
                await super().__call__(*arguments)
            finally:
                self.allowance.outlast_socket()

    async def guarded(self, handle: Callable[..., Awaitable[None]], *arguments: Any) -> None:
        async with self.one_at_a_time:
            translation.activate(self.language)
            try:
                if not self.closed:
                    await handle(*arguments)
            except (Http404, Session.DoesNotExist):
                await self.shut(FORBIDDEN)
            except (DatabaseError, InterfaceError) as error:
                # The client reconnects, and sends again whatever was not acknowledged.
                logger.warning("Closing a socket of session %s: %s", self.session_id, type(error).__name__)
                await self.shut(TRY_AGAIN)

    async def connect(self) -> None:
        self.topic = self.session_id = self.scope["url_route"]["kwargs"]["pk"]
        query = dict(parse_qsl(self.scope["query_string"].decode(errors="replace")))
        after, language = query.get("after", ""), query.get("lang", "")
        self.seen = int(after[:9]) if after.isdecimal() else 0
        self.language = language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        # Accepted before it is authorised, as a browser can see a close code only on an open socket.
        await self.accept()
        await self.guarded(self.begin)

    async def begin(self) -> None:
        self.hears_others = await self.join()
        await self.catch_up(even_if_unchanged=True)
        self.allowance = allowance_of(self.live.session.student_id)
        self.alongside(self.watch())
        await analysis.analysed(self.live.reading)

    def authorised(self) -> LiveSession:
        """An open socket outlives a sign-out or a removal from the course, so this asks afresh each time."""
        return LiveSession.of(queries.fetch_session(user_of(self.scope), self.session_id))

    # From the student

    async def receive(
        self, text_data: str | None = None, bytes_data: bytes | None = None, **kwargs: Any
    ) -> None:
        await self.guarded(self.act, text_data or bytes_data or "")

    async def act(self, frame: str | bytes) -> None:
        action_id, arrived_at = "", time.monotonic()
        try:
            action = actions.parse(frame)
            action_id = action.id
            if not self.allowance.spend_action():
                raise actions.BadAction(_("That is too much at once. Wait a few seconds and try again."))
            holder = holding.new_holder()
            live = await in_pool(self.perform)(action, holder)
            holding.take(live, holder)
            if isinstance(action, actions.Say) and live.state.speaking:
                self.hurry()
        except actions.BadAction as refusal:
            await self.send_json({"type": "error", "id": action_id, "message": str(refusal)})
        except events.Refused as refusal:
            if isinstance(action, actions.Continue):
                self.hurry()
            await self.send_json({"type": "refused", "id": action_id, "message": _(str(refusal))})
        else:
            await self.send_json({"type": "ack", "id": action_id, "session": live.session.pk})
            if live.session.pk == self.session_id and live.state.number > self.seen:
                self.caught_up_at = arrived_at  # Its news is on the way, and shows any gap.
                if isinstance(action, actions.Say) and live.state.inbox:
                    self.asked_at.setdefault(live.state.inbox[-1].number, arrived_at)

    def hurry(self) -> None:
        if speaking := holding.held_here(self.session_id):
            speaking.hurried.set()

    def perform(self, action: actions.Action, holder: str) -> LiveSession:
        live = self.authorised()
        if live.session.course.archived:
            raise actions.BadAction(_("This course is archived, so its sessions can only be read."))
        return tracks.deliver(live=live, event=action.event(live), client_id=action.id, holder=holder)

    # From the session's group

    async def hear(self, news: broadcast.News) -> None:
        handlers = {
            "session.changed": self.session_changed,
            "session.words": self.session_words,
            broadcast.SHARED: self.session_shared,
        }
        await self.guarded(handlers[news["type"]], news)

    async def session_changed(self, change: dict[str, Any]) -> None:
        number = change["state"]["number"]
        if number <= self.seen:
            return
        if number > self.seen + 1 or change["state"]["ended"] == number or change["kind"] == "PanelSwitched":
            await self.catch_up()
            return
        self.live.session.partial = []
        self.follow(replace(self.live, state=log.load_state(change["state"], self.live.state.setup)))
        event = log.load_event(change["kind"], change["data"])
        await self.send_json(frames.update_frame(self.live, [(number, event)]))
        if isinstance(event, events.Spoke):
            self.time_reply(event.cue)
        # A worker's event, such as a correction, comes with nobody to speak it.
        if not self.live.state.idle and not change["held"]:
            await self.catch_up()

    async def session_shared(self, news: dict[str, Any]) -> None:
        """Another process has just learnt of this socket, and kept its earlier news to itself."""
        await self.catch_up()

    async def session_words(self, words: dict[str, Any]) -> None:
        if words["cue"] > self.seen:
            await self.catch_up()
        cue = self.live.state.speaking
        if cue and cue.number == words["cue"]:
            entry = transcript.role_entry(self.live, cue, words["parts"])
            await self.send_json({"type": "words", "entry": frames.entry_frame(self.live, entry)})
            self.time_reply(cue)

    def time_reply(self, cue: Cue) -> None:
        if cue.message and (asked_at := self.asked_at.pop(cue.message.number, None)):
            measures.reply_seconds.observe(time.monotonic() - asked_at)

    def follow(self, live: LiveSession) -> None:
        self.live, self.seen = live, live.state.number
        if live.state.stopping and live.state.speaking and (speaking := holding.held_here(self.session_id)):
            speaking.stop(live.state.speaking)

    async def catch_up(self, *, even_if_unchanged: bool = False) -> None:
        """Send what the log holds beyond the last event sent, and take over any work that nobody is doing."""
        holder = holding.new_holder()
        live, frame = await in_pool(self.missed)(holder, even_if_unchanged)
        self.caught_up_at = time.monotonic()
        holding.take(live, holder)
        self.follow(live)
        if frame:
            await self.send_json(frame)

    def missed(self, holder: str, even_if_unchanged: bool) -> tuple[LiveSession, dict[str, Any] | None]:
        live = self.authorised()
        if not live.state.idle and not services.is_held(live.session):
            live = services.claim_floor(session_id=self.session_id, holder=holder)
        state = live.state
        if state.number == self.seen and not even_if_unchanged:
            return live, None
        rows = live.session.events.filter(number__gt=self.seen, number__lte=state.number)
        summary = queries.summary_of(live) if state.ended and state.ended > self.seen else None
        return live, frames.update_frame(live, queries.numbered(rows), summary)

    async def watch(self) -> None:
        """Broadcasts can be lost and processes can die, so look at the log now and then."""
        while not self.closed:
            await asyncio.sleep(WATCH_SECONDS)
            if not self.hears_others:
                self.hears_others = await self.join()
            orphaned = not self.live.state.idle and not holding.held_here(self.session_id)
            if orphaned or time.monotonic() - self.caught_up_at > IDLE_WATCH_SECONDS:
                seen = self.seen
                await self.guarded(self.catch_up)
                if self.seen > seen:
                    # Whoever wrote that may not have heard that we listen.
                    self.hears_others = await self.join()
