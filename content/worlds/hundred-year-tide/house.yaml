# Each opens a telling, and the Problem's own ending follows, so none may assume a method or a place.
# The lists that are left out come from the plain pack.
success:
  - It holds water.
  - That will look well in the log.
  - Four generations of having nothing to do have not been wasted.
  - It is not in the Standing Orders, but it will be.
  - For once, the luck is running your way.
  - It goes as sweetly as a lens on its bearings.
  - You have never done that before, and you take care not to mention it.
  - A sailor might have done it differently, but no better.
  - The moon is a little bigger, and you are a little further on.
own_character:
  - The Board does not pay {character} for nothing, though it comes close.
  - All those dry years of practice were for this.
  - It is a job for {character}, and there is just one for sixty miles.
  - Your hands have been on watch all along.
callback:
  - A keeper throws nothing away.
  - You made a note of that at the time, and here is why.
  - What you picked up on the road has kept beautifully.
  - It comes round again, as a good beam does.
helped:
  - "{ally} takes the other end without being told."
  - "{ally} turns out to be worth a whole crew."
  - You will see that {ally} gets a line in the log for this.
  - "{ally} has doubts, and saves them until afterwards."
  - It is a two-handed job, and {ally} has the other hand.
narrow:
  - You clear it by the thickness of a coat of tar.
  - The thing gutters, shrinks to a blue bead, and catches.
  - You scrape over, and feel it all along your keel.
  - The log will say "without incident", in rather shaky writing.
critical:
  - There will be a shanty about this, and it will not need to exaggerate.
  - If the Board had seen that, it would have stood up.
  - For a moment you could be seen from sixty miles away.
  - Everything pulls the same way at once, the moon included.
  - Your great-grandparents kept the lamp clean for just such a day.
failure:
  - It springs a leak almost at once.
  - It always worked in the drill.
  - You run hard aground on a detail.
  - That one will be left out of the log.
  - The wind goes out of it halfway.
  - It was a plan for dry weather.
  - Somewhere behind the horizon, the sea gains a mile.
near_miss:
  - The line falls one foot short.
  - It flares up, and you are just about to cheer when it goes out.
  - Another inch of water would have floated it.
passed:
  - You keep watch, which is what you were trained for, and it does not help.
  - You wait for a signal, and none comes.
  - You search the Standing Orders in your head, and the moment drifts by.
finale:
  - "{allies} shade their eyes. There is a crack, and a line of white runs down the iron."
  - The last rivet sings across the lamp room, and {allies} duck as one.
  - For one breath the iron holds. Then {allies} have shadows, long and black and sharp.
companions: [Tallow, Davit, Marlin, Cleat, Halyard, Winkle, Skerry, Thole, Bowsprit, Cuddy, Burgee, Samphire]
