places:
  - id: two-camels
    name: Two Camels Station
    lead: >-
      The brand on the Khan's tally belongs to Two Camels, where no grain of barley goes west without being written
      down.
    arrival: >-
      Four hundred horses, a Persian caravan and a Frankish friar with a cold are all waiting for something at Two
      Camels. The news has outrun you, which is a professional embarrassment, and the price of mourning cloth has
      doubled since breakfast.
    scenes:
      - id: camels-tally
        kind: clue
        title: The other half of the tally
        text: >-
          Stationmaster Buqa has heard that a new khan means an audit. He has barred himself in the counting house
          with forty years of ledgers and tally sticks, and one of those sticks is the mate of yours. Smoke is
          starting to come from the roof, with scraps of paper in it.
        goal: find the Ninth Well's account before Buqa burns it
        danger: trouble
        stranger: Stationmaster Buqa
        field: languages
        ways:
          - do: Heave the door off its pins
            stat: strength
            won: >-
              You walk in carrying the door. Buqa, who has never seen an auditor do that, hands you the armful that he
              was about to burn.
            lost: The door rises an inch and comes down again. Inside, Buqa changes from single ledgers to bundles.
          - do: Promise Buqa a kind word with the auditors
            stat: negotiations
            won: >-
              He confesses through the keyhole to two sheep and a ladle. You tell him that you have known worse, and
              the bar slides back.
            lost: >-
              "Auditors?" says Buqa. "More than one?" The smoke thickens.
          - do: Piece together the scraps blowing from the smoke hole
            stat: books
            won: >-
              You lay them out on a saddlecloth with a pebble on each. Buqa's figures are so neat that you can work
              out the burnt ones.
            lost: You restore a whole page, with great labour. It is a list of things to burn.
        won: >-
          The notches match, and the account is still open. Every autumn a load of barley goes west into the Black
          Gobi, and every winter somebody sends the sacks back, neatly darned.
        lost: >-
          The last ledger goes up with a thump. Buqa comes out black to the eyebrows, and asks with great calm whether
          there was something that you wanted to look at.
        modern: >-
          You slide an abacus out of your sleeve, and take the barley that Two Camels eats from the barley that it
          buys. Buqa hears the beads stop, and comes out with the missing page.

      - id: camels-corral
        kind: obstacle
        title: No horses today
        text: >-
          Nogai, the prince's quartermaster, has claimed every fresh mount in the station, and is sitting on the
          corral gate eating the supper that was put out for the post. The last stage has left you nothing fit to
          ride, and his men have begun driving the herd out at the back.
        goal: get fresh mounts before the corral is empty
        danger: injury
        stranger: Nogai the quartermaster
        ways:
          - do: Knock Nogai off the gate
            stat: biff
            won: >-
              He goes over backwards into what four hundred horses leave. You catch the bowl, and the gate swings open
              by itself.
            lost: He hooks his boots under the rail, goes all the way round, and comes up again still chewing.
          - do: Turn the herd with a whistling arrow
            stat: bang
            won: >-
              It shrieks across the lead stallion's nose. The whole herd wheels like starlings, and brings Nogai's men
              back with it.
            lost: It is a beautiful note, and it comes from behind them. The herd leaves a good deal faster.
          - do: Borrow a sable hat and lead away the best
            stat: espionage
            knack: distraction
            won: >-
              You shout at Nogai's men for their slowness, and they hurry to pick out the finest for you. You leave
              the hat on a post.
            lost: The hat is Nogai's. He has been wondering where it went.
        won: >-
          You have the pick of the herd. Old Dorji the groom tightens the girths himself, and slips a bag of dried
          curds under each saddle flap.
        lost: >-
          The corral is empty. Old Dorji the groom walks half the day to his sister's camp, and comes back with what
          she can spare, which is elderly and has opinions.

      - id: camels-song
        kind: clue
        title: The song with a verse missing
        text: >-
          Sorqan the blind bard was flogged once for singing about the Ninth Well, and has waited years for someone to
          ask for it again. He is one line in when two of the prince's men pick him up, fiddle and all, and make for
          the gate through the wagon lines. The fiddle goes on humming by itself.
        goal: hear the rest of Sorqan's song
        danger: injury
        stranger: Sorqan the bard
        field: art
        ways:
          - do: Draw your sabre and bar the gate
            stat: swordplay
            won: >-
              They cannot draw without putting him down. They put him down, think again, and leave. Sorqan has not
              dropped a beat.
            lost: They advance with Sorqan held in front of them. He asks you, between lines, to mind the fiddle.
          - do: Head them off across the wagon tops
            stat: running
            knack: airborne
            won: >-
              You cross six wagons in six strides and come down on both men at once. Sorqan lands sitting, and tunes
              up.
            lost: The fifth wagon is roofed with nothing but muslin. You drop in on a Persian family at dinner.
          - do: Ask the spirit in his fiddle to finish the verse
            stat: magic
            knack: tradition
            won: >-
              You ask it properly, as one asks an elder. The two horsehair strings take up the words, and the bearers
              set down their load and step well back.
            lost: The fiddle has been kept from this song for years too, and means to begin with the prelude.
        won: >-
          The song names thirty riders, beginning with Captain Temur. Its chorus is a road. Past the Eighth Well, it
          says, keep the Golden Stake, the star that never moves, at your right shoulder.
        lost: >-
          The song dwindles away across the steppe. Sorqan is put down unhurt a long way off, and you hear later that
          some marmots had the whole of it.

      - id: camels-barley
        kind: clue
        title: The barley woman
        text: >-
          Mother Ebegei drives a load of barley west each year, and has sworn never to say where. She keeps the way
          knotted in a cord in her saddlebag. Her camels are already getting to their feet, and she has offered to box
          the ears of the next person who asks her a question.
        goal: learn where Ebegei unloads
        danger: trouble
        stranger: Mother Ebegei
        ways:
          - do: Ask anyway, and give as good as you get
            stat: biff
            won: >-
              You trade one buffet each. She feels her jaw, delighted, and says that an oath can hardly apply to
              family, which you now are.
            lost: She has been loading camels single-handed for fifty years, and it has all gone into that arm.
          - do: Slip the route cord out of her saddlebag
            stat: espionage
            won: >-
              You count off the knots behind a camel, and have it back in the bag before she turns. She has been
              muttering the rest aloud, as she always does when loading.
            lost: The cord that you draw out is long, and is tied at the other end to the lead camel.
          - do: Persuade her that her oath serves this very letter
            stat: negotiations
            won: >-
              She looks for a long while at the grey plait. Then she tells the whole thing to her camel, loudly, with
              you standing there.
            lost: She says that it was a very good speech, and that she swore the oath to keep out just such speeches.
        won: >-
          She leaves the sacks by a stone man in the Black Gobi, and never looks back. Once she did, and saw an old
          woman leading a string of grey horses.
        lost: Ebegei rides out with her mouth shut, and her last camel drags a thorn bush to wipe away the tracks.

anywhere:
  - id: camels-friar
    kind: clue
    title: The friar's travels
    text: >-
      Brother Odo was lost for nine days beyond the Eighth Well, and has written it all down for the King of France.
      He would be glad to show you, but he put the scroll down in order to sneeze, and a camel has started on the far
      end. The camel's owner is watching with pride.
    goal: learn what the friar saw before the camel finishes it
    danger: trouble
    stranger: Brother Odo
    field: languages
    ways:
      - do: Prise the camel's jaws apart
        stat: strength
        won: You draw out a yard of Latin, damp but whole. Brother Odo translates it at arm's length.
        lost: The camel lets you get both hands well inside, and then tells you what it thinks.
      - do: Read the Latin faster than the camel can chew
        stat: books
        won: You skip his opinions, which puts you comfortably ahead, and reach the desert with a foot to spare.
        lost: You stop to puzzle out an abbreviation. The camel does not.
      - do: Bargain with the owner to call it off
        stat: negotiations
        won: >-
          He settles for a pinch of salt and a mention in the book. One word in Persian, and the scroll is laid at
          your feet.
        lost: He points out that the camel has now acquired an education, and that its price has gone up.
    won: >-
      On his sixth night the friar heard harness bells beyond some red cliffs, going round and round like a watch on
      its beat. In the morning a bowl of tea had been left beside his head.
    lost: >-
      The King of France will never know. Brother Odo tries to tell it from memory, but all that he recalls clearly is
      his feet.

  - id: camels-dead-letters
    kind: clue
    title: Undeliverable
    text: >-
      The post never throws a letter away. Whatever cannot be delivered is hoisted up the signal mast in a sack, out
      of reach of the mice, and the oldest sack is marked with a nine. The hoist rope rotted long ago. Two ravens have
      just unpicked the bottom seam, and the wind is getting up.
    goal: get the sack down before its letters are all over the steppe
    danger: injury
    ways:
      - do: Swarm up the mast
        stat: running
        knack: airborne
        won: You reach the top as the seam gives, and come down again with the whole delivery inside your coat.
        lost: The mast has been greased against the mice. It works on you as well.
      - do: Shoot through the loop that it hangs by
        stat: bang
        won: The sack drops into your arms with a raven still standing on it.
        lost: You make a second hole, and the ravens move round to it gratefully.
      - do: Greet the ravens as fellow messengers
        stat: magic
        knack: tradition
        won: They confer. Then they bring the letters down to you one at a time, oldest first.
        lost: They ask to see your pass.
    won: >-
      Thirty families have paid a scribe, year after year, to ask when somebody is coming home. The earliest letters
      give the address in full. It is one stage past the Eighth Well, and then behind the cliffs.
    lost: >-
      The sack bursts, and the letters go off eastward like a flock of cranes. It is the furthest that any of them has
      got.

  - id: camels-bellsmith
    kind: clue
    title: A standing order
    text: >-
      Aruq the smith makes every harness bell on the western road, and has one customer whom she has never seen. The
      latest parcel from that customer lies on her anvil. So does the boot of a large man in a sable hat, who has
      drawn his sword and is explaining that the prince collects parcels.
    goal: get a look inside the smith's parcel
    danger: injury
    stranger: Aruq the smith
    field: engineering
    ways:
      - do: Clout him with the bellows
        stat: biff
        won: They meet his ear with a great sigh. He sits down in the quenching trough and stays there.
        lost: You deliver a strong, warm draught to the side of his head.
      - do: Meet his sword with a rod from the fire
        stat: swordplay
        won: He parries twice, notices what colour your weapon is, and gives ground as far as the next camp.
        lost: Aruq shouts that you have the wrong end, just as you are finding that out.
      - do: Swap the parcel for a bag of slag
        stat: espionage
        knack: distraction
        won: >-
          You remark that somebody is leading his horse away. When he turns back there is still a parcel, and he bears
          it off in triumph.
        lost: You make the exchange perfectly, and then, in your nervousness, make it again.
    won: >-
      It holds thirty bell clappers, sent in to be renewed. They are worn as thin as grass by riding, and packed with
      a red dust that Aruq says comes from only one line of cliffs in the Gobi.
    lost: >-
      The parcel leaves under a sable elbow. Aruq had not opened it, and goes back to hitting something that does not
      need it.
    modern: >-
      You write out a receipt for the parcel and stamp it in red. He has never seen printing, and takes away the
      receipt as obviously the more important of the two.

  - id: camels-rehearsal
    kind: obstacle
    title: A rehearsal
    text: >-
      The prince has sent his master of ceremonies ahead to practise the funeral. Sixty carts and two hundred hired
      mourners are going round the station at a slow walk, nose to tail, with ushers to see that nobody crosses. The
      real elders have turned their backs. You need to be on the other side.
    goal: get through the procession
    danger: trouble
    stranger: the master of ceremonies
    field: religions
    ways:
      - do: Quote the law on delaying the post
        stat: books
        won: >-
          You give him the clause, and then the penalty, which has several parts. A gap opens wide enough for an army.
        lost: >-
          He knows an exception for royal funerals. You say that nobody is dead, and he says that there is no need to
          be negative.
      - do: Take an ox cart at the gallop
        stat: running
        knack: airborne
        won: You clear it with a hand to spare. For the first time today, the mourners make a noise that they mean.
        lost: Your horse stops, out of respect. You go a little further.
      - do: Deal with the nearest usher
        stat: biff
        won: >-
          He lies down in the road. The mourners, glad of something to work with, gather round him and leave the way
          clear.
        lost: He carries a staff of office, and you learn what the office is.
    won: >-
      You are through. Behind you one of the elders remarks that it is ill manners to bury a man who is still sending
      letters.
    lost: >-
      You are handed a length of mourning cloth, and go round the station three times before an usher puts you out
      where you came in. There is nothing for it but to go far out on the plain and round the whole affair.
