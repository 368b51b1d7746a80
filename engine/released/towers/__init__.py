"""The first screens of Flip Pick Towers, which still play a whole game for programs that build on them."""
