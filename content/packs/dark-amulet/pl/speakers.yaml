# Nobody has lines in Polish yet.
[]
