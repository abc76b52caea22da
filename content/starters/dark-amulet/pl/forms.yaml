# Odmiana nazw: gen, dat, acc, ins, loc. Nazwa, której tu nie ma, zostaje w mianowniku.
names:
  zgubione echo: [zgubionego echa, zgubionemu echu, zgubione echo, zgubionym echem, zgubionym echu]
