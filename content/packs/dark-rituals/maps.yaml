# Up to 5 columns (A to E) and 5 rows. `tablekeeper pack check` draws each Encounter on its map.
- id: fen
  name: Gibbet Fen
  columns: 5
  rows: 3
  circles: [A2, C2, E2]
  walls: [B1-B2, D2-D3]
  botanicals: [B1, D3, B3, D1]

- id: chapel
  name: The Sunken Chapel
  columns: 5
  rows: 3
  circles: [A2, C1, E2]
  walls: [B2-C2, C2-D2]
  botanicals: [B2, D2, C3]
  landmarks: [{at: C2, name: Altar}]

- id: village
  name: Harrowmere
  columns: 5
  rows: 3
  circles: [E1, E3, D2]
  walls: [B1-B2, C2-C3, D1-D2]
  blockades: [A3-B3]
  botanicals: [A2, B2, C1, C3]
  landmarks: [{at: C2, name: Well}]
