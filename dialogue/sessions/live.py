"""A session as the server holds it for a moment: its row, its state, its reading and its panel."""

from dataclasses import dataclass

from dialogue.engine.state import Cue, State
from dialogue.models import Session
from dialogue.sessions import log
from documents.queries import text_of
from documents.text import ReadingText
from roles.queries import spec_of
from roles.spec import PanelSpec, RoleSpec


@dataclass(frozen=True)
class LiveSession:
    session: Session
    state: State
    reading: ReadingText
    panel: PanelSpec

    @property
    def scope(self) -> list[int]:
        """The units that the conversation may move to."""
        return self.session.excerpt or self.state.setup.units

    def panel_of(self, cue: Cue) -> PanelSpec:
        """The panel that was seated then. Only for an earlier one may this read the database."""
        if cue.panel == self.state.setup.panel:
            return self.panel
        return spec_of(cue.panel, self.session.course.language)

    def speaker_of(self, cue: Cue) -> RoleSpec:
        return self.panel_of(cue).role(cue.role)

    @classmethod
    def of(cls, session: Session) -> "LiveSession":
        state = log.load_state(session.snapshot, log.load_setup(session.setup))
        return cls(
            session,
            state,
            text_of(session.reading_version_id, session.closed),
            spec_of(session.panel_version_id, session.course.language),
        )

    @classmethod
    def load(cls, session_id: int) -> "LiveSession":
        return cls.of(Session.objects.select_related("course").get(pk=session_id))

    @classmethod
    def locked(cls, session_id: int, known: "LiveSession | None" = None) -> "LiveSession":
        """For the one writer, inside a transaction. What is `known` saves reading the course and reading."""
        if known:
            return known._with_row(Session.objects.select_for_update().get(pk=session_id))
        sessions = Session.objects.select_related("course", "reading")
        return cls.of(sessions.select_for_update(of=["self"]).get(pk=session_id))

    def reloaded(self) -> "LiveSession":
        """With the session as it stands, and the course and reading as they were."""
        return self._with_row(Session.objects.get(pk=self.session.pk))

    def _with_row(self, session: Session) -> "LiveSession":
        session.course, session.reading = self.session.course, self.session.reading
        return self.of(session)
