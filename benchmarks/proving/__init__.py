"""What the load benchmark and the fault run share: a site of their own on loopback, and students for it."""
