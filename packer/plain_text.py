"""What editors type in place of plain punctuation, as a table for `str.translate`."""

_FORMS = {
    "'": "\u2018\u2019\u201a\u2032",
    '"': "\u201c\u201d\u201e\u00ab\u00bb",
    "-": "\u2010\u2011\u2013\u2014\u2212",
    " ": "\u00a0\u2009\u202f",
    "...": "\u2026",
    "x": "\u00d7",
    "": "\ufeff\u00ad\u200b",
}
PLAIN = {ord(sign): form for form, signs in _FORMS.items() for sign in signs}
