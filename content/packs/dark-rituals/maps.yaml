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

- id: drying-green
  name: The Drying Green
  columns: 5
  rows: 3
  circles: [A1, C2, E3]
  walls: [B3-C3, C1-D1, A1-A2, E2-E3]
  blockades: [B2-B3, D1-D2]
  botanicals: [C1, C3, E1, A3]

- id: tollgate
  name: Tollgate
  columns: 5
  rows: 3
  circles: [E1, E3, D2]
  walls: [B3-C3, C1-D1, A3-B3, D1-E1, B1-B2, D2-D3]
  blockades: [C1-C2, C2-C3]
  botanicals: [C1, C3, B3, D1]

- id: spite-orchard
  name: Spite Orchard
  columns: 4
  rows: 4
  circles: [A4, C3, B2, D1]
  walls: [A1-A2, D3-D4]
  blockades: [B1-C1, B4-C4]
  botanicals: [A3, D2, B3, C2]

- id: cold-mill
  name: Cold Mill
  columns: 5
  rows: 3
  circles: [E1, E3, D2]
  walls: [A1-B1, D3-E3, A3-B3, D1-E1]
  botanicals: [A1, E3, A2, E2]

- id: boundary-marsh
  name: Boundary Marsh
  columns: 5
  rows: 4
  circles: [A1, C3, C2, E4]
  walls: [B2-B3, D2-D3, B2-C2, C3-D3]
  blockades: [A3-B3, D2-E2]
  botanicals: [E3, A2, D4, B1]

- id: long-meadow
  name: Long Meadow
  columns: 5
  rows: 3
  circles: [E1, E3, D2]
  walls: [A1-A2, E2-E3]
  botanicals: [A2, E2, B1, D3]

- id: oven-common
  name: Oven Common
  columns: 5
  rows: 4
  circles: [A3, C3, C2, E2]
  walls: [A2-A3, E2-E3, C2-C3, B1-C1, C4-D4]
  botanicals: [B4, D1, A4, E1]

- id: nether-wick
  name: Nether Wick
  columns: 5
  rows: 3
  circles: [E1, E3, D2]
  walls: [B1-B2, D2-D3, B1-C1, C3-D3]
  blockades: [B2-B3, D1-D2]
  botanicals: [C3, C1, C2]
