"""The third step: what a good tutor does next. The engine has said who speaks; a voice finds the words.

Read it in this order: move, sketch, plan; then turns, replies, teaching and modes.
"""
