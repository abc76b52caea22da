places:
  - id: plain-abroad
    name: Strangers' Ground
    lead: >-
      Your clues have one thing in common, which is that nobody from your own parts would have put it like that. You
      will have to go among strangers and ask.
    arrival: >-
      The place is crowded, busy and getting on perfectly well without you. Everyone knows where to stand except you.
      Somebody has already noticed you arrive, and gone to find out who would like to know.
    scenes:
      - id: plain-abroad-dealer
        kind: clue
        title: Another interested party
        text: >-
          A dealer has part of the route to {prize}, and has promised it to you. The dealer has also promised it to a
          large buyer with a short temper, and by an oversight you have both come at once. It hangs on a cord between
          you.
        goal: come away with the dealer's piece of the route
        danger: injury
        stranger: the dealer
        ways:
          - do: Settle it with the other buyer directly
            stat: biff
            won: Yours is the higher bid, and lands just under the jaw.
            lost: The other buyer considers your offer, and doubles it.
          - do: Snip the cord while they are shouting
            stat: swordplay
            won: They go on disputing an empty cord.
            lost: It swings, and draws every eye to your hand.
          - do: Prove learnedly that it is a fake
            stat: books
            won: The other buyer storms off. You offer to take it away for nothing.
            lost: In listing its features you establish that it is worth far more.
        won: The piece is genuine, to the dealer's evident surprise, and it fits what you already know.
        lost: It leaves with the other buyer. The dealer asks whether you would be interested in something similar.

anywhere:
  - id: plain-abroad-feud
    kind: clue
    title: Two halves of a story
    text: >-
      Two households each know half of the way to {prize}, and have not spoken since they divided it. Each keeps its
      half on show, high up, to annoy the other. They have both seen you talking to the other side, and are coming
      out.
    goal: put the two halves together
    danger: injury
    stranger: the head of one household
    field: warfare
    ways:
      - do: Tell each that the other has forgotten its half
        stat: negotiations
        won: Both recite at once, at the tops of their voices.
        lost: They find that they agree about you. It is the start of a reconciliation.
      - do: Climb up one side and jump across to the other
        stat: running
        knack: airborne
        won: You take in the first half going up and the second hanging from it.
        lost: You come down midway, on the only neutral ground.
      - do: Knock both halves down from where you stand
        stat: bang
        won: They land at your feet, and each household turns on the other.
        lost: You hit something that belonged to somebody's grandmother.
    won: The halves fit. Both households have been holding theirs upside down.
    lost: Both halves are taken indoors, and will not be shown again in your lifetime.
  - id: plain-abroad-collector
    kind: clue
    title: Not on show
    text: >-
      A powerful collector owns the only likeness of the place where {prize} was hidden, and enjoys not letting people
      see it. There is a party going on. The likeness is behind a heavy screen, with a bored guard in front.
    goal: get a look at the likeness
    danger: trouble
    stranger: the collector
    field: art
    ways:
      - do: Pick up some dishes and become invisible
        stat: espionage
        won: The guard holds the screen for you.
        lost: You are so convincing that you are shouted at and sent for more.
      - do: Lean on the screen until it moves
        stat: strength
        won: You seem merely to be tired, and travel the length of the wall.
        lost: It moves all at once, towards the guard.
      - do: Tell the collector what you feel must be behind it
        stat: magic
        won: You are so close that the collector has to look, to see whether there is a hole.
        lost: The collector smiles, and makes a small sign to the guard.
    won: Everybody has always looked at the middle. In one corner the artist has put in the way there.
    lost: You are put out by the back way, and the likeness is sent somewhere safer.
  - id: plain-abroad-messenger
    kind: clue
    title: For somebody else
    text: >-
      A messenger is pushing through the crowd with an answer for {leader}, in a pouch on a strap. It is the answer to
      the very question that you came here to ask. The messenger is armed, and late.
    goal: learn the message before it is delivered
    danger: injury
    stranger: the messenger
    ways:
      - do: Get to the meeting place first and look impatient
        stat: running
        won: The messenger hands it over and apologises for the delay.
        lost: You arrive second, at speed, into the messenger's back.
      - do: Slit the pouch in passing
        stat: swordplay
        won: The messenger hurries on, a little lighter.
        lost: You get the messenger's meal, and the messenger's attention.
      - do: Drop something in the messenger's path from a distance
        stat: bang
        knack: distraction
        won: Everything goes everywhere, and you are most helpful in picking it up.
        lost: The messenger clears it in one stride, and notes where it came from.
    won: Your rivals have paid handsomely for good information, and you are grateful to them.
    lost: The message is delivered. You can see from here that it is good news.
  - id: plain-abroad-elder
    kind: clue
    title: From the beginning
    text: >-
      The oldest person here once met somebody who had seen {prize}, and is glad to tell you. The story starts well
      before that, in an old form of speech, and any interruption sends it back to the beginning. It is nearly time
      for a nap.
    goal: get the story as far as the part that matters
    danger: trouble
    stranger: the storyteller
    field: languages
    ways:
      - do: Give the proper response that skips the ancestors
        stat: books
        knack: tradition
        won: The storyteller beams, and leaves out eleven generations.
        lost: That is the response that asks for the cousins as well.
      - do: Follow what is being left out
        stat: magic
        won: The story keeps stepping round one place, until you have its exact shape.
        lost: You do find a secret, but it is about who was really whose father.
      - do: Quietly clear away everything that might interrupt
        stat: espionage
        won: You head off two visitors and a meal, and the story arrives.
        lost: You are asked why you keep creeping about. Now, where were we?
    won: The part that matters is one sentence long, and names a landmark.
    lost: >-
      "And then," says the storyteller, "I was told the way," and falls asleep. The family shows you out.
  - id: plain-abroad-insult
    kind: obstacle
    title: What you just said
    text: >-
      You meant to ask the way. Whatever you did ask, the local champion has put down a drink and stood up, and people
      are clearing a space with the ease of habit.
    goal: get out of the quarrel in one piece
    danger: injury
    stranger: the local champion
    ways:
      - do: Get your blow in during the preliminaries
        stat: biff
        won: It turns out that this is how it is done here, and done well.
        lost: There are no preliminaries.
      - do: Accept a weapon and make a good showing
        stat: swordplay
        knack: tradition
        won: You take one small trophy from the champion's sleeve, and honour is satisfied.
        lost: You are shown, kindly at first, which end to hold.
      - do: Ask the champion to teach you how to say it properly
        stat: negotiations
        won: The champion has always wanted to be asked about something else.
        lost: You repeat it carefully, louder, three times.
    won: You are slapped on the back and told the way.
    lost: You are thrown out of the whole neighbourhood, and have to go round the edge of it.
  - id: plain-abroad-crush
    kind: obstacle
    title: The wrong time to come
    text: >-
      Everybody who lives here is celebrating something, in one narrow way, in the opposite direction to yours.
      Something enormous is being carried in the middle, by people who cannot see where they are going.
    goal: get through the celebration
    danger: injury
    field: religions
    ways:
      - do: Put your shoulder down and wade
        stat: strength
        won: The crowd parts round you, and a few people shelter in your wake.
        lost: Your feet leave the ground, and you take part for some distance.
      - do: Go over the top of the enormous thing
        stat: running
        knack: airborne
        won: You are cheered, and it will be expected next time.
        lost: It turns a corner while you are in the air.
      - do: Elbow your way along the wall
        stat: biff
        won: You give slightly better than you get, all the way to the end.
        lost: You meet somebody small and old who has been doing this for much longer.
    won: You come out at the far side, wearing something festive.
    lost: You are carried back to where you came in, and must wait until the last of them has gone home.
  - id: plain-abroad-official
    kind: obstacle
    title: The proper person
    text: >-
      Strangers may not go further without approval. The person who gives it has very little other power, and has been
      looking forward to somebody like you.
    goal: get past the person in charge
    danger: trouble
    stranger: the person in charge
    ways:
      - do: Ask whether so big a decision should go to someone senior
        stat: negotiations
        won: You are approved on the spot, to show you.
        lost: It should, and the someone is away.
      - do: Attach yourself to a group that has been approved
        stat: espionage
        won: They are counted twice, and the difference is put down to the counting.
        lost: The group is delighted to have you, and introduces you.
      - do: Guess which answer is wanted
        stat: magic
        won: You say that you do not expect to enjoy your visit. You are waved on.
        lost: You have a strong feeling that a joke would help.
    won: You are through, and behind you the next stranger is being told to wait.
    lost: You are refused. There is another way, used by people who have been refused, and it is slow and dear.
