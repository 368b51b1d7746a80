"""How sources and records spell Flip Pick Towers' resources and wishes, in the order of their numbers."""

RESOURCES = ("gold", "glass", "fabric", "beans")
WISHES = (
    *("solitude", "view", "heights", "treasure", "shelter", "garden"),
    *("pageant", "company", "daring", "crossing", "family", "quiet"),
)
