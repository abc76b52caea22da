- id: plumber
  name: Plumber
  text: >-
    Everything is a pipe if you listen long enough. I can find any leak, and I never go anywhere without
    my wrench.
  cues: [plumber, pipe, wrench, leak, drain, valve, drip, plunger, stopcock]
  ideas:
    being: >-
      I cleared a gurgling drain that had kept {obstacle} awake for years, and named one small favour as
      my fee.
    barrier: >-
      I knocked around {obstacle} with my wrench until the ground rang hollow, then led us underneath
      along an old dry pipe.
    trouble: >-
      I traced {obstacle} back to a small brass valve under a stone, and shut off the supply.
    finale: >-
      I fitted my wrench to {obstacle} and leaned until something deep inside gave a quarter turn and
      began to drip.

- id: baker
  name: Baker
  text: >-
    I am up at four and strong in the arms. There is flour in my cuffs and a jar of live yeast in my coat.
  cues: [baker, bake, bread, dough, flour, yeast, knead, oven, loaf, bun]
  ideas:
    being: >-
      I baked a loaf on a hot stone, upwind of {obstacle}, and refused to slice it until we had come to
      terms.
    barrier: >-
      I mixed all my yeast into one enormous dough, sat us on top, and let it rise until we could step
      over {obstacle}.
    trouble: >-
      I kneaded {obstacle} into a batch of dough, a pinch at a time, and baked the lot into harmless grey
      buns.
    finale: >-
      I pressed warm dough into every chink of {obstacle}, and the yeast began its slow, tremendous shove.

- id: bus-driver
  name: Bus Driver
  text: >-
    Twenty years on the night route. I know every short cut, I carry spare tickets, and people move along
    when I say so.
  cues: [bus, driver, ticket, fare, passenger, timetable, route, steer, diversion]
  ideas:
    being: >-
      I gave {obstacle} a ticket to the seaside and pointed out a good place to wait, some distance from us.
    barrier: >-
      I treated {obstacle} as roadworks and took us on a diversion, three lefts and a right, that came out
      on the far side.
    trouble: >-
      I announced in my last-bus voice that this was the end of the line, and {obstacle} stopped right there.
    finale: >-
      I gripped {obstacle} like a steering wheel on an icy hill and hauled left until something underneath
      began to skid.

- id: vet
  name: Vet
  text: >-
    My patients never say where it hurts, so I notice. I have a stethoscope, a pocketful of treats and
    nearly all my fingers.
  cues: [vet, stethoscope, paw, treats, bandage, ointment, flea, pet, splint]
  ideas:
    being: >-
      I examined {obstacle} with warm hands, drew out a very old thorn, and watched the whole mood change.
    barrier: >-
      I splinted the wing of a giant goose, who paid the bill by flying us over {obstacle}.
    trouble: >-
      I tracked {obstacle} to a small enchanted hedgehog with a fever, and ended both complaints with one
      spoonful of medicine.
    finale: >-
      I set my stethoscope against {obstacle}, found the frightened pulse inside, and murmured until it
      began to slow.

- id: piano-tuner
  name: Piano Tuner
  text: >-
    I can hear a wrong note through three walls. I travel with a tuning fork, a strip of felt and a coil
    of wire.
  cues: [piano, tuner, tune, tuning fork, pitch, chord, felt strip, wire, octave, pedal]
  ideas:
    being: >-
      I found the exact pitch of a long-lost lullaby and hummed it to {obstacle} until all the fuss turned
      to yawning.
    barrier: >-
      I strung piano wire high over {obstacle}, tightened it to a dependable middle C, and slid us across
      by our belts.
    trouble: >-
      I heard one sour note at the bottom of {obstacle} and tuned it upwards until everything settled into
      a quiet chord.
    finale: >-
      I touched my ringing tuning fork to {obstacle} and held it there while a hairline crack crept out
      from the tip.

- id: postal-worker
  name: Postal Worker
  text: >-
    I can find any address in any weather, and dogs respect me. My satchel still holds one parcel that
    nobody has claimed.
  cues: [postal, post, letter, parcel, stamp, deliver, address, satchel, envelope, postcard]
  ideas:
    being: >-
      I delivered a letter from home to {obstacle}, eleven years late, and we were friends before the second
      page.
    barrier: >-
      I stamped our foreheads and addressed us to the far side of {obstacle}, where we arrived by second
      post, slightly bent.
    trouble: >-
      I bundled {obstacle} into my unclaimed parcel, wrote "Return to sender", and heard a distant wizard
      begin to wail.
    finale: >-
      I found a slot in {obstacle} and posted in letters from everyone who had suffered, until the seams
      began to strain.

- id: gardener
  name: Gardener
  text: >-
    Most things come right with pruning and patience. I talk to plants, I carry a trowel, and my turn-ups
    are full of seeds.
  cues: [gardener, garden, seed, trowel, prune, plant, root, weed, compost, shears]
  ideas:
    being: >-
      I gave {obstacle} a seedling to look after, and that left no time at all for worrying about us.
    barrier: >-
      I planted a runner bean beside {obstacle}, praised it warmly, and walked us over on the arch it grew.
    trouble: >-
      I dug down with my trowel to the long white root of {obstacle} and pulled up every inch.
    finale: >-
      I tucked an ivy seed under {obstacle} and watered it until the first roots took hold and started
      prising.

- id: nursery-teacher
  name: Nursery Teacher
  text: >-
    After thirty four-year-olds, nothing frightens me. I have gold stars, a sock puppet and a very quiet
    voice that everyone obeys.
  cues: [teacher, nursery, gold star, sticker, puppet, crayon, nap, story time, playtime, teach]
  ideas:
    being: >-
      I let my sock puppet ask {obstacle} what was really the matter, and we settled it with a cry and a
      gold star.
    barrier: >-
      I drew a door on {obstacle} in purple crayon, just as the children had taught me, and we went through
      holding hands.
    trouble: >-
      I counted to three in my quietest teacher voice, and {obstacle} stopped at two and a half.
    finale: >-
      I knelt beside {obstacle} and said that it was home time now, and felt the grip slacken by one finger.

- id: tailor
  name: Tailor
  text: >-
    I know your measurements already. I keep needles in my lapel, scissors at my hip and an eye out for
    loose threads.
  cues: [tailor, needle, thread, stitch, sew, scissors, seam, hem, thimble, tape measure]
  ideas:
    being: >-
      I measured {obstacle} for something splendid in velvet, and got everything we wanted by promising to
      sew in pockets.
    barrier: >-
      I stitched the ground before {obstacle} to the ground beyond, pulled the thread tight, and stepped
      over the pleat.
    trouble: >-
      I spotted a loose thread trailing from {obstacle} and kept winding until nothing remained but a full
      bobbin.
    finale: >-
      I slid my scissors into the hidden seam of {obstacle} and snipped the first seven black stitches.

- id: window-cleaner
  name: Window Cleaner
  text: >-
    Heights don't bother me, and I see more than I let on. The ladder and the bucket came here with me.
  cues: [window, cleaner, ladder, bucket, squeegee, sponge, suds, polish, pane, soap]
  ideas:
    being: >-
      I polished my bucket to a mirror shine and left {obstacle} lost in admiration while we got on with
      things.
    barrier: >-
      I ran my ladder out to its last rung, laid it over {obstacle}, and held it steady for everyone
      to cross.
    trouble: >-
      I soaped the air from corner to corner and wiped {obstacle} away in three long strokes of the squeegee.
    finale: >-
      I sponged the grime of ages off {obstacle}, and daylight got inside for the first time and set to work.

- id: accountant
  name: Accountant
  text: >-
    Everybody owes somebody something, and I can tell you how much. I keep every receipt and a very sharp
    red pencil.
  cues: [accountant, account, ledger, receipt, sum, debt, owe, tax, audit, pencil]
  ideas:
    being: >-
      I did some quick sums, showed {obstacle} how to claim ninety years of back pay, and had no further
      trouble.
    barrier: >-
      I divided {obstacle} by twelve with my red pencil and took us across in easy instalments.
    trouble: >-
      I proved from the receipts that nobody had ever paid for {obstacle}, and two imps came with a cart to
      repossess the lot.
    finale: >-
      I read aloud to {obstacle} an exact account of everything stolen, and the first few years came
      clinking back out.

- id: photographer
  name: Wedding Photographer
  text: >-
    I can make sworn enemies stand together and smile. My camera has a blinding flash, and I shed confetti
    when I run.
  cues: [photographer, photograph, photo, camera, flash, lens, pose, portrait, tripod, confetti]
  ideas:
    being: >-
      I posed {obstacle} for a portrait, called "Back a bit" forty times, and was soon shouting at a dot on
      the horizon.
    barrier: >-
      I turned my longest lens the wrong way round, which made {obstacle} three inches across, and stepped
      over while the focus held.
    trouble: >-
      I caught {obstacle} in a photograph, every last bit, and shut the picture in an album nobody would
      ever open.
    finale: >-
      I fired my flash straight into {obstacle}, and half the darkness there did not come back afterwards.

- id: removals-worker
  name: Removals Worker
  text: >-
    Anything will shift if you bend your knees. I have straps, a roll of tape and a gift for awkward corners.
  cues: [removals, box, crate, strap, tape, trolley, lift, heave, pack, furniture]
  ideas:
    being: >-
      I wrapped {obstacle} in a blanket marked "Fragile" and wheeled my trolley off to a nicer spot with a
      view.
    barrier: >-
      I got my straps under {obstacle}, bent my knees, and shifted everything six feet to the left.
    trouble: >-
      I packed {obstacle} into nine boxes, taped down the lids, and labelled them all for somebody's attic.
    finale: >-
      I put my shoulder to {obstacle} and heaved, left corner, right corner, until a strip of clean ground
      showed underneath.

- id: weather-forecaster
  name: Weather Forecaster
  text: >-
    I read clouds the way you read faces, and I sound certain even when I'm wrong. I always bring an
    umbrella.
  cues: [forecaster, forecast, weather, cloud, umbrella, barometer, rain, breeze, gale, predict]
  ideas:
    being: >-
      I forecast hailstones the size of turnips, with such confidence that {obstacle} hurried off to find a
      roof.
    barrier: >-
      I predicted a gust to the second, opened my umbrella, and sailed over {obstacle} with everyone hanging
      on to my ankles.
    trouble: >-
      I announced that {obstacle} would clear from the west by noon, and for once a forecast of mine came
      true.
    finale: >-
      I stood before {obstacle} and forecast a change, and a small, clean breeze began worrying at the edges.
