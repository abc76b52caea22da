swarms:
  # An id is one word, which players type.
  - id: geese
    name: the geese
    called: [goose, birds]
    # Of each goose. A swarm grows with the depth and the size of the party.
    health: 2
    count: 7
    # A die, by its sides: 4, 6, 8, 10 or 12.
    melee: 4
    speed: 4
    # Whom it goes for: all, one, cunning, nearest, weakest or provoker.
    tactic: nearest
    gold: 20
    appears:
      - Somebody once posted geese down here as sentries, and nobody has ever stood them down.
    beaten:
      - The last goose walks off slowly, so that you understand it was leaving anyway.
