# This id is in the standard pack, so this changes the Baker's name and leaves the rest of the card alone.
- id: baker
  name: Pastry Cook
