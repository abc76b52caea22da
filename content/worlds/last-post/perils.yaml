- id: the-unrelieved
  name: the Unrelieved
  goal: hold the Ninth Well as ordered, and let nobody leave until the Khan sends word
  entrance: >-
    A harness bell rings under the ground, with a note that carries for a day's ride, and twenty-nine more answer it.
    Along the wall of the Ninth Well the drifts stand up and shake themselves. Each is a horse, with a dead rider
    sitting very straight.
  leader:
    name: Captain Temur
    text: >-
      Yesui's father has been dead in the saddle for forty years, with five arrows in him and frost in his beard, and
      has never once doubted that word is on its way.
    voice: Dry, brief reports, with no complaint in them. He often ends by asking whether there is anything for them.
    role: warden
    personality: hopeful
    scene:
      id: unrelieved-captain
      kind: foe
      title: Anything for us?
      text: >-
        At the last marker stone, Temur turns his horse across the gap and levels his lance. "Station held. Thirty
        lost. Nobody passes." The troop draws up behind him. His empty eyes rest for a moment on your satchel, but he
        has been fooled by hope before, and he charges.
      goal: stop the captain for long enough to hear the Khan's word
      danger: death
      ways:
        - do: Ring your bells three times, and call him by name
          stat: magic
          knack: tradition
          won: >-
            The third ring goes through him like a pulled rein. His horse slides on its haunches, and his hand starts
            to come out for the post.
          lost: Your hand is shaking, and it comes to four. That means a loose camel, and he keeps coming.
        - do: Turn his lance, and hold him blade to blade
          stat: swordplay
          won: >-
            The old shaft goes to splinters, and you lock hilts. "Good wrist," he reports, near enough now to see
            whose writing you carry.
          lost: You run him through. He thanks you, and says that it makes six.
        - do: Cry the dispatch in the form of forty years ago
          stat: books
          won: >-
            You begin with the strength of Eternal Heaven, and leave out every title that Boroldai has gained since.
            That is the man whom he knows, and the lance lifts.
          lost: >-
            You say "the Khan", from habit. Boroldai was no khan when he left, and the captain takes no orders from
            strangers.
      won: >-
        In the stillness, the Khan's word is given at last. They may get down. One after another, thirty riders swing
        stiffly to the ground and loosen their girths. Temur sees to his horse, asks his daughter whether there is any
        tea, and blows away while she is pouring it.
      shut: >-
        The charge flings you back up the road, and the troop closes across the gap, so that you must find another way
        out. Your satchel has burst, and the letter lies open in the road by the marker stone.
  resources:
    - id: unrelieved-lookout
      name: the lookout
      kind: character
      role: blunderer
      personality: hopeful
      committed: >-
        A horn sounds from the watchtower of the Ninth Well, on and on, having no need to stop for breath. Every post
        is manned at the double. The lookout has blown himself to dust, but he was in time.
      scene:
        id: unrelieved-lookout-fight
        kind: foe
        title: The youngest rider
        text: >-
          Chaghan was the lookout, and he dozed off once, forty years ago. His coat was bought for him to grow into.
          He comes at you with a hatchet in one hand, raising his horn with the other, quite determined that nobody
          shall ever get by him again.
        goal: stop Chaghan before he calls the whole troop
        danger: injury
        ways:
          - do: Tell him that it was not his fault
            stat: negotiations
            won: >-
              You say that there were two hundred of them, and that a minute would have changed nothing. The others
              have told him so, but they would. He lowers the horn.
            lost: >-
              "What wasn't?" he says, stricken. "Who told you? Does everyone know?"
          - do: Slip round him and stuff the horn with felt
            stat: espionage
            won: >-
              He blows until his hat lifts, and listens. No alarm has sounded, so he concludes that there cannot be
              any danger.
            lost: He has not so much as blinked since that night, and sees you the whole way.
          - do: Sing what his mother sang to him
            stat: magic
            knack: tradition
            won: >-
              There is only one such song in that part of the country. He fights it for two verses, and asks if you
              will take the watch.
            lost: He feels his eyes closing, and it is the thing that he fears most in the world.
        won: >-
          Chaghan sits down with the horn in his lap. Soon there is only a small, smooth drift there, rising and
          falling a little.
        lost: >-
          The horn sounds, and you have to lie hidden while hooves go to and fro. You can hear him telling everybody
          that he saw you first.
    - id: unrelieved-relay
      name: the night relay
      kind: goons
      committed: >-
        Ten riders go out from the Ninth Well, one after another, to shut the ten paths through the cliffs. Each lies
        down across his own, and becomes a dune.
      scene:
        id: unrelieved-relay-fight
        kind: foe
        title: Fresh horses
        text: >-
          Ten dead riders come at you in single file, with one good sabre between them. Each strikes once and tosses
          it back to the next, then wheels round to join the end of the line. It is the best-run relay that you have
          ever seen, and it need never stop.
        goal: break the relay before it wears you down
        danger: injury
        field: warfare
        ways:
          - do: Unhorse one while his hands are empty
            stat: biff
            won: >-
              The sabre comes back to where he should have been. Those behind ride into one another, in perfect order.
            lost: You miscount, and pick the one who has it.
          - do: Make them chase you until the file is strung out
            stat: running
            won: >-
              Each throw has to be longer than the last. At length one falls short, and they all have to go back and
              look.
            lost: You have challenged ten post riders to a race.
          - do: Get into the line, and pass back a ladle instead
            stat: espionage
            knack: distraction
            won: It goes down the file from hand to hand, and each of them gives you a smart tap with it.
            lost: They have been the same ten for a long time, and they notice a new face, or any face.
        won: The relay has been broken, for the first time in its history. They ride off slowly to report themselves.
        lost: >-
          You go down, and each of the ten rides over the place in turn. Then the stage is up, and they leave
          punctually.
    - id: unrelieved-wheel
      name: the great well wheel
      kind: equipment
      committed: >-
        The great wheel of the Ninth Well spins until its axle burns through, bringing up sand by the ton and flinging
        it on the road. There is much less way out than there was.
      scene:
        id: unrelieved-wheel-fight
        kind: foe
        title: Drawing dust
        text: >-
          The harness of four long-dead horses rises from the ground and leans into the traces, and the well wheel
          begins to spin. Its iron buckets swing out on their chains, further at every turn. One hooks your belt, and
          starts winding you towards the shaft.
        goal: stop the wheel before it drags you down the well
        danger: death
        field: engineering
        ways:
          - do: Ram a wagon pole between the spokes, and hold it
            stat: strength
            won: >-
              Your heels plough two furrows to the very lip. Then the pegs of the wheel let go, one after another,
              like knuckles.
            lost: You keep hold of the pole, and it takes you round to see the other side.
          - do: Send a charge of fire powder up in a bucket
            stat: bang
            won: It rides to the top, tips out on the axle, and goes off. Buckets come down all over the station.
            lost: It rides to the top, stays in, and comes round to you again.
          - do: Call the team off work, as a carter would
            stat: negotiations
            won: >-
              You tell them that they are good old fellows and that the trough is full. Four empty collars slow down,
              and droop.
            lost: In this district, it seems, that is the noise for "faster".
        won: The wheel stops. In the quiet, a long way down, you hear a drip.
        lost: Your belt breaks at the edge, and you hang by your fingers until the wheel has run itself down.
    - id: unrelieved-mastiffs
      name: the station mastiffs
      kind: goons
      committed: >-
        The dogs of the Ninth Well are sent out to bring in the sand. They circle it and nip at its edges as they once
        did with sheep, and it comes, and they do not come out from under it.
      scene:
        id: unrelieved-mastiffs-fight
        kind: foe
        title: Hold the dogs
        text: >-
          Seven mastiffs, all ribs and red collars, shake themselves out of the ground. They open their jaws to bark,
          and only sand comes out. In life they let in nobody who had not been introduced, and they see no reason to
          lower their standards.
        goal: get the pack to let you by
        danger: injury
        field: nature
        ways:
          - do: Call "Hold the dogs!" like any well-bred visitor
            stat: negotiations
            knack: tradition
            won: >-
              It is what honest people say, and no raider ever did. Several tails begin to move, with a sound like
              counting sticks.
            lost: You say it beautifully. There is nobody to hold them.
          - do: Meet the leader's rush with a rolled saddlecloth
            stat: biff
            won: >-
              He comes apart like a bundle of tent poles. The others find themselves surrounded by bones, and are
              torn.
            lost: He takes the saddlecloth, and then the sleeve, and is working upwards.
          - do: Shoot a whistling arrow for them to fetch
            stat: bang
            knack: distraction
            won: Nobody has thrown them anything for forty years. Duty holds for about a heartbeat.
            lost: They were trained to hunt with those. They go for the place where the whistle started.
        won: The dogs turn round three times each and lie down. The wind smooths them over, all but the collars.
        lost: >-
          They put you on top of a wall and sit round it. It is a long time before a whistle that you cannot hear
          calls them away.
  plans:
    - id: unrelieved-plan-channel
      effect: capture
      secret: >-
        Temur has sent five riders along the dry water channel beneath the station, to come up under anyone who
        strays.
      sprung: >-
        The sound of bells passes under your feet, and stops. Five lance points rise out of the ground in a ring round
        you, followed by five hats.
    - id: unrelieved-plan-quiet
      effect: surge
      secret: >-
        Temur has had half the troop muffle their bells, so that the intruders will mistake how far the ring has
        closed.
      sprung: >-
        You have been judging the riders' distance by their bells. Now one goes by quite close, without a sound, and
        you see that his are stuffed with wool. So are a dozen more, already far ahead of you.
    - id: unrelieved-plan-retreat
      effect: trap
      secret: Temur will feign a retreat, and draw the intruders over ground that he prepared forty years ago.
      sprung: >-
        The riders in front of you break and flee, and you press into the gap. It is the oldest trick on the steppe,
        and you learned it at your grandfather's knee. You remember this one step too late.
  speeches:
    press_on:
      - North wall closed. East wall closing. Is there anything for us?
      - Horses fair. Men no worse. Carry on with the rounds.
      - Strangers still at large. Light going. We have held it in the dark before.
    ambush:
      - Movement by the wall. Second section, see to it.
      - You were challenged, and did not stand. No ill will.
    steal:
      - Nothing leaves the station. You will be given a notch for it.
      - Article not on the list. Hand it in.
    bargain:
      - Parley. Short one. The horses should not stand in this wind.
      - Orders leave me some discretion. I have not used any yet.
    accept:
      - Agreed. Entered in the book. Is there anything else for us?
      - Very good. The men will be told.
    refuse:
      - Cannot be done. I would need that from him.
      - Had the same offer from two hundred men. Same answer.
    threatened:
      - Noted. It has been tried.
      - Five arrows at present. There is room on the left.
    questioned:
      - Post is received at the last marker, in proper form. The enemy has claimed to have a letter before.
      - Not mine to say. He will explain when he comes.
    flattered:
      - Usual duty. Mention the men, if you are writing.
      - Kind of you. The horses did most of it.
    other:
      - Nothing to report. Is there anything for us?
      - Thought I saw dust on the east road. It was dust.
  advances:
    - There are hoofprints over your own, and they go round you in a neat ring.
    - A doorway that you came through has been barred, with a bar that crumbled years ago.
    - The bells have changed from a walk to a trot.
    - Thirty shadows lie along the ground, pointing at you, whichever side the sun is on.
  victory: >-
    The gap in the cliffs closes, and Temur reports the station held. On still nights the caravans hear more bells
    than they used to, and some of them sound new.
  defeat: >-
    The riders have halted at the last marker stone. Yesui goes back, picks the letter out of the road, and holds it
    up for her father, who reads it twice. Then thirty men swing stiffly to the ground and loosen their girths. The
    morning wind takes them off quite gently, horses first.
  legend: >-
    Camel drivers say that beyond the Eighth Well a troop of riders keeps pace with you after dark. They leave no
    tracks, and they only ever ask whether there is a letter.
  weakness: >-
    They are still riders of the post. If anyone rings a courier's bells three times and calls a rider by name, he
    must halt and hear the message out.
