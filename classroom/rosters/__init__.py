"""Class lists as registrars, learning platforms and spreadsheets export them."""
