from django.dispatch import Signal

# Sent in the transaction that deletes an account, before it goes: user.
deleting = Signal()
