"""The Descent's torches. They are apart from its rules, so that its menu need not load those."""

TORCHES = bytes((54, 49, 46))  # in turns: long, short and a stub
