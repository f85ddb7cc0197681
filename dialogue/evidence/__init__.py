"""The second step: the sentences that bear on a cue, whether they settle it, and the verdict on a view.

`gather` uses the small models alone. Where there is a language model, `judging` then has it look again.
"""
