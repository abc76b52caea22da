# A place, and what happens there. Titles are enough, and any of them can be written out later.
places:
  - name: Trieste
    scenes: [The harbourmaster's ledger, A chase through the coffee warehouses]
