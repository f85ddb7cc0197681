"""Where lower apps' hooks meet the higher apps that act on them, and nowhere else."""

from collections.abc import Callable

import allauth.account.signals

import accounts.hooks
import accounts.services
import assessment.hooks
import assessment.services
import assessment.tasks
import classroom.tasks
import courses.hooks
import courses.tasks
import dialogue.floor.flags
import dialogue.hooks
import dialogue.sessions.notebook
import dialogue.sessions.retention
import dialogue.tasks
import documents.hooks
import documents.tasks
import documents.titling
import lms.tasks
import margins.tasks
import progress.cards.making
import progress.learning.covering
import progress.learning.following
import progress.personal.erasure
import progress.personal.keeping
import progress.sharing
import progress.tasks
import progress.teaching.experiments
import progress.teaching.recording
import progress.teaching.reminders
import progress.teaching.tasks
import roles.hooks
import roles.queries
import roles.tasks
import syllabus.following
import syllabus.hooks
import syllabus.opening

documents.hooks.version_ready.connect(roles.tasks.on_version_ready)
documents.hooks.version_ready.connect(assessment.tasks.on_version_ready)
documents.hooks.queues_wanted.connect(roles.queries.queue_names)
documents.hooks.version_ready.connect(syllabus.following.on_version_ready)
documents.hooks.version_ready.connect(progress.learning.following.on_version_ready)
documents.hooks.changes_wanted.connect(syllabus.following.changes)
documents.hooks.closed_units_wanted.connect(syllabus.opening.closed_units)
courses.hooks.sections_changed.connect(lms.tasks.on_sections_changed)
accounts.hooks.deleting.connect(progress.personal.erasure.on_deleting)
courses.hooks.admitted.connect(progress.personal.keeping.on_admitted)
syllabus.hooks.credit_changed.connect(lms.tasks.on_credit_changed)
assessment.hooks.terms_changed.connect(lms.tasks.on_terms_changed)
roles.hooks.queues_ready.connect(dialogue.tasks.on_queues_ready)
dialogue.hooks.event_appended.connect(dialogue.sessions.notebook.on_event_appended)
dialogue.hooks.event_appended.connect(dialogue.floor.flags.on_event_appended)
dialogue.hooks.event_appended.connect(dialogue.tasks.on_event_appended)
dialogue.hooks.event_appended.connect(progress.learning.covering.on_event_appended)
dialogue.hooks.event_appended.connect(progress.sharing.on_event_appended)
dialogue.hooks.transcript_erased.connect(progress.teaching.recording.on_transcript_erased)
dialogue.hooks.event_appended.connect(progress.teaching.recording.on_event_appended)
dialogue.hooks.lock_released.connect(progress.tasks.on_lock_released)
dialogue.hooks.lock_released.connect(progress.teaching.recording.on_lock_released)
dialogue.hooks.setting_wanted.connect(progress.teaching.experiments.on_setting_wanted)
assessment.hooks.answers_graded.connect(progress.teaching.recording.on_answers_graded)
assessment.hooks.answers_graded.connect(progress.tasks.on_answers_graded)
assessment.hooks.answers_graded.connect(lms.tasks.on_answers_graded)
assessment.hooks.question_edited.connect(progress.cards.making.on_question_edited)
allauth.account.signals.password_reset.connect(accounts.services.on_password_reset)

# Each queues its app's unfinished jobs again. Workers call them at start and then periodically.
SWEEPS: list[Callable[[], object]] = [
    courses.tasks.queue_due_mail,
    documents.tasks.sweep,
    documents.titling.queue_unfinished,
    roles.tasks.queue_missing,
    assessment.services.submit_overdue,
    assessment.tasks.queue_unfinished,
    dialogue.tasks.queue_unfinished,
    dialogue.sessions.retention.remove_old_transcripts,
    margins.tasks.sweep,
    classroom.tasks.queue_unfinished,
    progress.personal.keeping.release_orphans,
    progress.tasks.queue_unfinished,
    progress.teaching.tasks.queue_unfinished,
    progress.teaching.reminders.send_due,
    lms.tasks.sweep,
]
