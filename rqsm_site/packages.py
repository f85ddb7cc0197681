"""The packages that RQSM is made of. An install has them among everybody else's."""

PACKAGES = (
    "accounts",
    "assessment",
    "classroom",
    "courses",
    "dialogue",
    "documents",
    "inference",
    "languages",
    "lms",
    "progress",
    "roles",
    "rqsm_site",
    "syllabus",
)
