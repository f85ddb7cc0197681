from documents.services.readings import archive_reading, copy_reading, delete_reading
from documents.services.uploads import add_reading, add_text, give_password, remove_upload, wait_for

__all__ = [
    "add_reading",
    "add_text",
    "archive_reading",
    "copy_reading",
    "delete_reading",
    "give_password",
    "remove_upload",
    "wait_for",
]
