- id: keep-it-short
  text: Tell it in twelve words or fewer
  form: brief
  example: I wasted no words.

- id: say-it-aloud
  text: Quote something said aloud, in quotation marks
  form: speech
  example: I said, "Let us never speak of this."

- id: draw-a-comparison
  text: Compare using "like a" or "as...as"
  form: simile
  example: I felt like a child caught listening.

- id: share-a-meal
  text: Bring food into it
  cues: [food, eat, ate, feed, fed, cook, meal, snack, ration, bite, chew, feast, hungry, bread, fruit, meat, soup]
  example: I ate a little afterwards, to give my teeth something else to do.

- id: burst-into-song
  text: Sing or make music
  cues: [sing, sang, sung, song, hum, whistle, tune, melody, music, chant, chorus, drum, lullaby]
  example: I sang throughout, on the one note that I am sure of.

- id: have-a-dance
  text: Work in a dance
  cues: [dance, dancer, twirl, spin, caper, prance, sway, jig, waltz]
  example: I finished with a small dance, and regret nothing.

- id: mind-your-manners
  text: Mind your manners
  cues: [please, thank, polite, politely, manners, courteous, bowed, excuse me, greet, respectful]
  example: I thanked everyone present, including those who had been in the way.

- id: say-sorry
  text: Apologise to someone
  cues: [sorry, apologise, apologize, apology, forgive, pardon, my fault]
  example: I said sorry in advance, to save time.

- id: make-a-promise
  text: Make a promise
  cues: [promise, swear, swore, vow, oath, pledge, my word]
  example: I promised myself that this was the last time.

- id: family
  text: Mention one of your family
  cues: [mother, father, sister, brother, aunt, uncle, cousin, grandmother, grandfather, parent, son, daughter,
    family, mum, dad]
  example: My mother always said that I would end up doing this.

- id: admit-fear
  text: Admit that you are afraid
  cues: [afraid, fear, scared, frightened, terrified, tremble, dread, nervous, panic]
  example: I was frightened the whole time, and kept it for later.

- id: get-a-laugh
  text: Make someone laugh
  cues: [laugh, joke, giggle, chuckle, grin, funny, pun, tickle, laughter]
  example: Somebody laughed, and I pretended that I had meant them to.

- id: follow-your-nose
  text: Mention a smell
  cues: [smell, smelt, scent, stink, stank, sniff, reek, whiff, odour, stench, perfume]
  example: I can still smell it when I am tired.

- id: add-colour
  text: Name a colour
  cues: [red, blue, green, yellow, black, white, grey, brown, purple, orange, pink, gold, silver]
  example: I came out of it rather grey in the face.

- id: count-it-out
  text: Count something
  cues: [count, tally, number, dozen, hundred, thousand]
  example: I counted us afterwards, twice, and took the better answer.

- id: keep-it-down
  text: Do something quietly
  cues: [quiet, quietly, whisper, silent, silently, silence, hush, tiptoe, softly, murmur]
  example: I did it so quietly that I nearly missed it myself.

- id: give-it-up
  text: Give something away
  cues: [give, gave, gift, present, donate, hand over, handed over, sacrifice]
  example: I gave away my last comfort, and missed it at once.

- id: look-back
  text: Bring in a memory
  cues: [remember, memory, recall, remind, childhood, long ago, years ago]
  example: I remembered doing this as a child, and being told not to.

- id: take-a-tumble
  text: Be clumsy
  cues: [trip, stumble, slip, fumble, drop, fell, clumsy, bump, tumble]
  example: I tripped at the end, and stayed down as if to check something.

- id: pay-a-compliment
  text: Pay a compliment
  cues: [compliment, praise, admire, flatter, congratulate, well done, brave, beautiful]
  example: I praised the others, who asked what I wanted.
