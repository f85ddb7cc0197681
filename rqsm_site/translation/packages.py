"""The packages that RQSM is made of. An install has them among everybody else's."""

PACKAGES = (
    "accounts",
    "assessment",
    "background",
    "classroom",
    "courses",
    "dialogue",
    "documents",
    "inference",
    "languages",
    "lms",
    "margins",
    "progress",
    "roles",
    "rqsm_site",
    "syllabus",
)
