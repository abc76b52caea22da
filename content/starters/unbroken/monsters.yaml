# This id is in the standard pack, so this changes one number and leaves the rest of the card alone.
# Each level has six monsters, one for each face of the die: to add one, list another under `remove` in pack.yaml.
- id: bonepicker
  health: 4
