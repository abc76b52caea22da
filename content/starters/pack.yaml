game: {game}
title: My pack
# about: One line on it, for players who are choosing a pack.
# credit: Who wrote the cards.

# The language of its cards, and of its tables unless they choose another.
language: {language}

# What it builds on: standard, the name of an installed pack, or nothing.
# A card with a new id, or none, joins its deck. One with a known id changes only the fields that it gives.
extends: {extends}

# Decks that should hold your cards alone, named as their files are: [a-deck, a-file.a-deck]
replace: []

# The ids of cards to leave out. `tablekeeper pack new {game} FOLDER --whole` shows them all.
remove: []
