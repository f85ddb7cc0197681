"""A backup is a ZIP file that no database engine or later release is needed to understand.

    manifest.json           the format, the applied migrations, and each table's columns and row count
    tables/TABLE.jsonl      a row to a line
    uploads/NAME            each file that a row names
    secret_key

Both directions use the models as the migrations describe them, not as the code does. So they cover every app,
and a backup is restored under its own schema and then migrated like any other database.
"""
