# Areas are named by column and row, from A1, on a grid of up to 5 by 5. `tablekeeper pack check` draws it.
- id: bridge
  name: Troll Bridge
  columns: 4
  rows: 2
  circles: [A1, D1]
  # An edge is two Areas side by side. Unlike walls, `blockades` can be broken.
  walls: [B1-C1]
  botanicals: [B2]
