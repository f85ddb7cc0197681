"""The Role Queue State Machine. It decides who speaks; it never finds words, reads a clock or does I/O.

Read it in this order: state, meaning, events, step; then queue, walk, replies, modes, seminar, reactions
and replay.
"""
