"""The pages that a student studies on."""
