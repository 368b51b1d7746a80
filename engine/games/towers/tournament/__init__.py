"""The tournament: six rivals in turn, each at a place with a house rule."""
