# An ally can be asked anything from the moment of joining, so none of them knows a secret that is told later.
- name: Bettany Oakum
  card: dunnage
  manner: Brisk and cheerful; prices the repair of everything she sees
  wants: To find out whether a single one of her roofs leaks
  says:
    greeting: Hello, keeper. That hat's letting in daylight. Fourpence, or threepence if you keep it on while I work.
    self: Bettany Oakum, of Oakum and Daughters. I'm the daughters. Three coats on every seam, right through the drought.
    wants: Twenty-six years I've been guaranteeing roofs against water. I'd like to know if I've been telling the truth.
    place: Dunnage is a good town for the trade, only there's not a flat ridge in it. I asked Gran why we build them that shape, and she said to hold the ladder.
    quest: Get to Farthing, get the light showing, get home before the tar sets. I couldn't quote for it without seeing the lamp.
    advice: Look for the seam. Everything's two things joined together, people included. Show me where, and I'll either stop it up or start it.
    mood: Scared stiff, since you ask, and I've never been so interested. Is that a drip? Oh, let it be somebody else's.
    kindness: Go on with you. I'll have to knock something off the bill now, and I'd just got it to a round number.
    threat: I've a pot of hot tar and I know where there's feathers. No charge for that one.
    request: Tell me where you want me and what it's to keep out. You do the thinking, and I'll bring the brush.

- name: Old Lanyard
  card: waking-deeps
  manner: Rambles in a small boy's sea slang, and calls everyone shipmate
  wants: To get back aboard the ship that he wandered off a century ago
  says:
    greeting: Ahoy, shipmate! That's what you say. I've been saying it to the coral, to keep my hand in.
    self: Lanyard, of the Merry Dolphin, aged a hundred and six. I was told to stay by the boat, and then I saw a crab.
    wants: To go back aboard and say sorry for being late. They'll have kept my hammock. It's the little one, by the biscuits.
    place: The Deeps are wrong side out at present. You should see them with the water on, shipmate, all waving. I've only stayed so as to be where I was left.
    quest: The Fleet steers for the light, and that's all I know. Why was grown-ups' business. I remember a lot of bumping, and being given a bun.
    advice: Never go against a current, Da said. Find where it's off to and ask for a lift. And if that's no good, I know a song with forty verses.
    mood: All of a fizz! My knees can feel the sea coming. I've been packed since I was seven.
    kindness: You're a good shipmate, and you can have a go in my chair. Not now. When I've finished with it.
    threat: I'll tell my da on you. He's a pilot, and he's enormous.
    request: Aye aye! Give me a push to start with, and say it again when we get there.

- name: Minnow
  card: farthing-light
  manner: Quotes regulations very fast whenever she is frightened
  wants: To see Marrack eat something and go to bed
  says:
    greeting: Visitors-shall-state-their-business-and-not-touch-the-brass. Sorry. Hello. You're Number Nine. You're shorter than your signals.
    self: Minnow, Apprentice, Second Class. There isn't a First Class, she just likes me to have something to aim at.
    wants: I want her to eat this and go to bed. It's only barley dumpling. I've hotted it up five nights running.
    place: Farthing Light has three hundred steps above the door, and I do them all on Fridays. Number ninety squeaks. It's the only home I've had with a top to it.
    quest: The-flame-shall-at-no-time-be-let-out, that's Order Two. She couldn't break it, even now. So she's shut the light in, and it's getting hotter and hotter.
    advice: She says to do the nearest job properly and then look up. And don't shout at her. Show her things. She can't help checking them.
    mood: A-keeper-shall-remain-calm-in-all-weathers. So I am. Could you hold the plate a minute? It keeps rattling.
    kindness: There isn't a regulation for what you say back. Once she told me a wick was adequate, and I've still got it.
    threat: Abuse-of-staff-shall-be-entered-in-the-log. And I do the log on Fridays, and I press hard.
    request: I can if it's small, or high up, or needs somebody thin. Say it like an order, and I shan't have time to be frightened.

- name: Mayor Plimsoll
  card: no-signal-no-tide
  manner: Speaks as if opening a fête, and never looks at his feet
  wants: Never to be laughed at as his mother was
  says:
    greeting: Welcome to Dunnage, on yet another fine dry day! Kindly keep to the planks, which are decorative.
    self: Horace Plimsoll, mayor these nineteen years, in which time nothing whatever has happened. I stand on that record.
    wants: Calm, and the barley in. My mother marched this town to the shore for a heavy dew. We lost the harvest, and they called her Puddles at her own table.
    place: Six thousand souls, two markets a week, and the lowest rates on the seabed. People have always said that we are going down in the world, and it has always been geography.
    quest: When Farthing shows the beam, I shall lead the way in person. It is showing nothing at all, which I call twice as reassuring.
    advice: Go home and polish something. If you must bring me evidence, let it be something that I could be seen to believe.
    mood: Perfectly dry, thank you. That is not a shrimp. It is a kind of beetle.
    kindness: That is handsome of you. Nobody has spoken nicely to a Plimsoll since I was nine. It changes nothing, but do go on.
    threat: Constable, take that down. No, on a dry page.
    request: The yacht is for civic occasions. If I lent it, people would think that there was a hurry.

- name: the teacher
  card: well-blows-its-lid
  manner: Bright, carrying and one inch from screaming
  wants: To count twelve children on dry land
  says:
    greeting: Say good afternoon to the keeper, children. No, do not stand up to do it!
    self: Miss Tolliver, infants. I have taught a lesson on water every spring, and I see now that it was rather thin.
    wants: Twelve children on something that is keeping still. Any order will do. Myself afterwards, if there is time.
    advice: We seem to go whichever way Albert leans. I mention it in case it is useful, and not to encourage Albert.
    mood: We are all having a lovely time, aren't we? We are all looking at me, and not at the quarry.
    kindness: How very kind. I shall think about that later, in a cupboard.
    threat: We do not use that voice, even in a flood.
    request: I have a child in each hand and one in my teeth between sentences. It will have to be you.

- name: the toll keeper
  card: harbour-chain
  manner: Courteous clockwork, with a tick between phrases
  wants: To admit one vessel that is properly afloat
  says:
    greeting: Good tick morning, Captain. Welcome to the Port of Dunnage. You appear to be aground.
    self: I am the toll keeper. I was wound a hundred years ago, and told that somebody would be along shortly.
    wants: A vessel, with water under it. The rule does not say tick how much water. I have often wished that somebody would ask.
    place: This is the harbour mouth. Depth today, none. Please keep your wash down.
    quest: Lights are another department. I have only the chain, but I like to think that it is a good one.
    advice: Most captains in your position wait for the tide. I understand that there is one due.
    mood: Slightly damp, thank you. It is what I am for.
    kindness: Your remark has been tick tick tick. Excuse me. That wheel has never gone round before.
    threat: Damage to the toll keeper is charged at two shillings a dent. Will you be paying in advance?
    request: Nothing would please me more, Captain, the moment that you are afloat.

- name: Inspector Quill
  card: anything-to-declare
  manner: Official phrases, delivered through tears of happiness
  wants: To clear one ship through customs, with nothing left out
  says:
    greeting: Anything to declare? Oh, I said it! Would you go out and come in again? I rushed the middle.
    self: Tansy Quill, Inspector of Customs. Great-grandfather saw the last ship, Grandmother ruled the lines, and Father kept the ink moist. It was all for you.
    wants: One vessel, cleared from start to finish, with the big stamp at the end. I have only ever done it with a loaf for the ship.
    place: The Customs House has opened at eight every day for a century. That is the bench where the queue will go.
    quest: I could not say what happened last Tide. It is all on those shelves, but I am only graded to dust it. It would take somebody official to tell me otherwise.
    advice: Begin with Form One, which is a request for Form Two. There is a short procedure for distress, but nobody has said that they are in any.
    mood: This is the happiest day of my life. Is it usual for one's feet to be so cold?
    kindness: Oh! I shall have to enter that as a gift. What would you put the value at? I would put it very high.
    threat: Obstructing an officer! That is the pink form! I never thought that I should live to use the pink!
    request: Certainly, on application. Black ink, three copies, and do take your time. Please take your time.

- name: Marrack
  card: head-keepers-watch
  manner: Hoarse and exact, in as few words as a signal lamp would use
  wants: Never to bring another ship on to the rocks
  says:
    greeting: Number Nine. You made good time. Stay on that side of the mat.
    self: Head Keeper. Fifty years, no night missed. I was proud of that until I broke the seal.
    wants: No more ships on the ground because of this lamp. In the dark they may pass wide. It is all that I can give them.
    place: Nine hundred prisms. I know each one. The finest bait ever made.
    quest: Four hundred followed the beam, and four hundred grounded. It is in the log. One page is gone, and I can guess why somebody was ashamed of it.
    advice: Believe what is written down. If you have something written down, I will read it. Otherwise, go.
    mood: Tired. Is the child clear of the rock? I told her to run.
    kindness: Don't. I can hold this up as long as nobody is kind.
    threat: You may manage it. The hammer has less far to go than you have.
    request: No. Give me a reason, and not a wish. I have the wish already.
