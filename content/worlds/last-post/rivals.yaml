- id: black-sable-guard
  name: the Black Sable Guard
  goal: burn the Khan's letter and hang the Gyrfalcon Tablet round their own prince's neck
  entrance: >-
    There is dust on the road a long way behind you, and a herd boy who has come that way knows why. It is fifty
    horsemen in sable hats, each leading three remounts with the post's brand on them. They are already wearing
    mourning for the Khan, he says, and it has been beautifully tailored.
  leader:
    name: Prince Qadaqchi
    text: >-
      The Khan's nephew has held his uncle's stirrup for twenty-six years without a word of thanks, and is certain
      that the letter names somebody else.
    voice: Soft and funereal. He keeps speaking of his uncle as dead, and correcting himself.
    role: infiltrator
    personality: grasping
    scene:
      id: sable-prince
      kind: foe
      title: The chief mourner
      text: >-
        Qadaqchi has {prize} dangling by its cord from the hilt of his sabre, and has not yet dared to put it on. He
        has been crying, and seems surprised about it. "Twenty-six years," he says, and comes on guard. "He can leave
        me one thing."
      goal: get {prize} away from the prince
      danger: death
      ways:
        - do: Cross sabres, and work your edge towards the cord
          stat: swordplay
          won: >-
            He has only ever fenced with people who had to let him win. You open the news to him gradually, and a
            strand of the cord parts.
          lost: He has had twenty-six years of standing behind someone, thinking about just this stroke.
        - do: Tell him what his uncle says when he is out of the room
          stat: negotiations
          won: >-
            You say that the Khan will not mount from any other hand. It may even be true. The point of the sabre
            sinks.
          lost: >-
            "He says nothing," says Qadaqchi. "I have the room listened to."
        - do: Step inside the blade and hit him
          stat: biff
          won: Nobody has done that since he was six. He stands holding his nose, with his sword arm quite forgotten.
          lost: Under the mourning he is wearing iron, and that is beautifully tailored too.
      won: >-
        The cord gives, and you have {prize}. Qadaqchi is left with one hand held out, cupped, at about the height of
        a stirrup.
      lost: >-
        He steps over you, gathering up his hem, and says that you will be mentioned at the funeral. His guards close
        in behind him.
  resources:
    - id: sable-alaqai
      name: Alaqai the wrestler
      kind: character
      role: veteran
      personality: weary
      committed: >-
        Word comes that Alaqai has carried the prince's baggage over a ravine, still on its camels. It has saved him a
        day, and she has been left there to get her breath.
      scene:
        id: sable-alaqai-fight
        kind: foe
        title: Ninety bouts and no falls
        text: >-
          Alaqai has won nine hundred horses from men who thought that they could throw her. The prince has her
          brother in his stockade, and the price of a pardon is your satchel. She folds her coat, apologises for what
          is about to happen, and spreads her arms like an eagle.
        goal: get past Alaqai with the satchel still on your shoulder
        danger: injury
        ways:
          - do: Take hold, and wrestle her fairly
            stat: strength
            knack: tradition
            won: >-
              Nothing moves for as long as it takes to boil a kettle. Then her elbow touches the ground, and she looks
              at it with real interest.
            lost: You see the sky, the ground and the sky again. She asks whether you would like a moment.
          - do: Show her that only a khan can sign a pardon
            stat: books
            won: She has the prince's paper in her boot. You read it to her, including the part that he did not.
            lost: She listens carefully to the law, holding you by the belt a little way off the ground.
          - do: Stay just out of reach until she tires
            stat: running
            won: >-
              She has never had to catch anyone, since they have always come to her. On the ninth circuit she sits
              down.
            lost: You had judged her reach by her arms, and forgotten the legs.
        won: >-
          Alaqai puts her coat back on. She says that she never liked the errand, and has thought of a more direct way
          to get a brother out of a stockade.
        lost: >-
          She leaves you folded up, and goes off with the satchel. It is the one with your dinner in it, and you think
          that she may have known.
    - id: sable-lassos
      name: the lasso men
      kind: goons
      outgunned: true
      committed: >-
        The lasso men have swept up every loose horse for three days' ride, so that the prince can change mounts each
        hour. They will be all winter answering to the owners.
      scene:
        id: sable-lassos-fight
        kind: foe
        title: Cut from the herd
        text: >-
          Eight of the prince's horse catchers close in with their long poles lowered, a loop swaying at the end of
          each. They are discussing your age and your probable temper. They have a bet on, and the first loop is
          already dropping.
        goal: see off the catchers before they drag you away
        danger: injury
        ways:
          - do: Lop the ends off their poles
            stat: swordplay
            won: You take a foot from each as it comes by. Several men are left pointing at you with sticks.
            lost: You cut the first loop in style, and the second takes you round the raised arm.
          - do: Let a loop land, dig in your heels and pull
            stat: strength
            won: A good catcher never lets go. You swing him round on the end of his pole, and collect two more.
            lost: They are used to stallions. One of them says that you have a lot of spirit for your size.
          - do: Dodge between them until their lines cross
            stat: running
            won: >-
              You go under one pole and over the next. Behind you there is a shout, as the best catcher in the realm
              catches the second best.
            lost: You break to the left, just as a yearling would, and they are waiting there.
        won: They draw off to untangle themselves, and to argue about who has won the bet.
        lost: >-
          You are towed a good way and left hobbled, with a very professional knot. One of them looks at your teeth
          before he goes.
    - id: sable-cart
      name: the thundercrash cart
      kind: equipment
      committed: >-
        There is a thud from beyond the horizon. The prince has spent all his iron bombs on a hill that he would
        otherwise have had to go round.
      scene:
        id: sable-cart-fight
        kind: foe
        title: Iron eggs from Kaifeng
        text: >-
          A long way off, two camels kneel, and the catapult on the cart behind them swings round. An iron pot comes
          down nearby and bursts with a crash that you feel in your teeth. The engineer makes a note, and has the
          frame moved two fingers to the left. His men are lighting the next.
        goal: wreck the catapult before its crew finds the range
        danger: death
        field: warfare
        ways:
          - do: Drop a fire arrow into their basket of bombs
            stat: bang
            won: >-
              The crew watch it come, and leave in good time, with the camels. One wheel is in the air for a
              remarkably long while.
            lost: It falls just short, and gives the engineer your exact position.
          - do: Work round behind them and draw the linchpin
            stat: espionage
            won: They all haul together. The bomb stays where it is, and the cart goes over its own head.
            lost: >-
              You crawl a long way to a perfect hiding place. It is the hole made by the first shot, and they have not
              moved the frame as far as you thought.
          - do: Wet a rain stone, and call down a shower
            stat: magic
            knack: tradition
            won: >-
              One small cloud comes hurrying over and stands above the cart. The fuses drown, and the ropes shrink
              until the arm snaps.
            lost: You get your shower. It is directly over you, and makes an excellent mark.
        won: The thundercrash cart has thrown its last egg. The engineer walks round what is left, and makes a note.
        lost: >-
          You lie in a hollow until they have thrown all that they unpacked. For some time afterwards everybody seems
          to be whispering.
    - id: sable-couriers
      name: the false couriers
      kind: goons
      outgunned: true
      committed: >-
        The false couriers have gone down the road crying that the prince is on the Khan's business. Every gate opens
        for him, and they are all arrested at the next station for riding so badly.
      scene:
        id: sable-couriers-fight
        kind: foe
        title: Bells on the wrong side
        text: >-
          Six men in post coats hail you as a colleague, and offer to carry the letter for the next stage. Their bells
          are buckled on backwards, not one of them is bow-legged enough, and the leader's coat has an arrow hole over
          the heart. They are spreading out as they smile.
        goal: get clear of the impostors before they surround you
        danger: injury
        ways:
          - do: Hit the leader, on behalf of the coat's owner
            stat: biff
            won: He goes down with a jingle. You had not known how angry you were, and neither had the one behind him.
            lost: They know nothing about the post, but this is the part of the work that they were hired for.
          - do: Examine them on the stations of the western road
            stat: books
            won: >-
              They give three different answers, and turn on each other. It seems that only one of them did the
              reading.
            lost: They get it right. It is you who have left one out, and they ask to see your pass.
          - do: Fire the signal at which every real rider ducks
            stat: bang
            won: >-
              You send a whistling arrow along the line at the height of a hat. They learn the signal, too late for
              the hats.
            lost: Not knowing what it means, they are not in the least alarmed by it.
        won: They run for it, shedding coats. You fold up the one with the hole, to be sent home.
        lost: >-
          They go through your bags and ride off with the most important-looking paper. It is a complaint about a
          saddle, but it takes you a long time to repack.
  plans:
    - id: sable-plan-barley
      effect: surge
      secret: >-
        Qadaqchi has bought the clerk who loads the Khan's barley, and has had every sack pricked so that it leaves a
        trail.
      sprung: >-
        A line of feeding sandgrouse runs dead straight to the horizon. Under them lies barley, dribbled from sacks
        that somebody was paid to prick. The prince has no more need of clues, and is simply following the birds.
    - id: sable-plan-recall
      effect: capture
      secret: Qadaqchi has a copy of the Khan's seal, and will use it to call one rider aside for new orders.
      sprung: >-
        A page draws you aside with new orders, under the Khan's own seal. You have just noticed that the wax is still
        warm when a roll of felt comes down over your head.
    - id: sable-plan-cousins
      effect: reinforce
      secret: Qadaqchi has promised the same province to three different cousins, and each is sending help.
      sprung: >-
        Three cousins of the prince have sent him horses, silver and a bonesetter, and all that he had lost is made
        good. He has promised each of them the same province, and is keeping their messengers well apart.
  speeches:
    press_on:
      - Forgive me if I do not stop. Grief makes one so restless.
      - It is what my late uncle would have wanted. Would want. Wants.
      - I have lamed four horses since dawn. They will be remembered in the prayers.
    ambush:
      - I have asked some friends to come and share your sorrow.
      - So many riders are lost on this road. I have already written to your mother.
    steal:
      - That belongs to the estate. I am only keeping it together.
      - You have so much to carry at this sad time. Allow me.
    bargain:
      - We are all bereaved, or shortly shall be. Need we be enemies as well?
      - A new reign will want a new master of the post. Shall we walk a little?
    accept:
      - Agreed. You have the word of a khan, very nearly.
      - How pleasant. So that is what it is like when somebody says yes.
    refuse:
      - I could not think of business, with my uncle hardly cold. Hardly warm, I should say.
      - No. I have been fobbed off by an expert, and you have not his gift.
    threatened:
      - I have stood behind a horse every morning for twenty-six years. Do you suppose that I frighten easily?
      - How raw your feelings are. I shall have you put somewhere quiet.
    questioned:
      - First tell me whose name is in that letter. Is it a long name? Does it begin like mine?
      - Nobody has ever told me anything. I do not see why I should start the custom.
    flattered:
      - You noticed that? He never did.
      - Say it again, more slowly. My secretary was not ready.
    other:
      - Do lower your voice. There is about to be a death in the family.
      - I have had the white felt aired. One likes to be useful.
  advances:
    - >-
      You pass a good horse standing with its head down, ridden out and turned loose. Somebody has tied a black ribbon
      to it.
    - >-
      The ashes of ten fires are still warm. Beside the largest are the marks of a man practising how to sit on a
      throne.
    - A tuft of sable is caught on a thorn, on the side towards which you are going.
    - >-
      You find a draft of the prince's funeral speech, blowing along the ground. He has got as far as the thanks, and
      left a gap.
  victory: >-
    Qadaqchi is raised on the white felt before the first snow. His first decree puts the post under the Black Sable
    Guard, and from then on every letter in the realm arrives open.
  defeat: >-
    Qadaqchi has a long walk home, carrying his saddle, for eight stations in a row regret that they have no horse. He
    will find that Alaqai the wrestler has collected her brother from his stockade, and taken the gate with her.
