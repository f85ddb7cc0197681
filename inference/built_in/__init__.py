"""The language model that the site runs itself: fetched, converted, supervised and queued for."""
