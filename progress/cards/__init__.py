"""Review cards: how they are made, scheduled and exported."""
