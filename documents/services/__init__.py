from documents.services.readings import archive_reading, copy_reading, delete_reading, open_reading
from documents.services.uploads import (
    accept_changes,
    add_reading,
    add_text,
    give_password,
    remove_upload,
    wait_for,
)

__all__ = [
    "accept_changes",
    "add_reading",
    "add_text",
    "archive_reading",
    "copy_reading",
    "delete_reading",
    "give_password",
    "open_reading",
    "remove_upload",
    "wait_for",
]
