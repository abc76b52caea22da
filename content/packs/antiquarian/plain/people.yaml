ready_made:
  - id: plain-ready-next-time
    name: Next Time
    text: >-
      Named for the usual answer to anyone who asks to be repaid. Every scheme so far has failed for a different
      reason, which is surely progress.
    role: scoundrel
    personality: hopeful
    stats: {biff: 1, bang: 2, running: 3, negotiations: 2, espionage: 1}
  - id: plain-ready-honest
    name: Honest
    text: >-
      Chose the nickname personally, and has never been caught in a lie, only near one. Always sits facing the way
      out.
    role: scoundrel
    personality: slippery
    stats: {swordplay: 2, running: 2, negotiations: 3, espionage: 2}
  - id: plain-ready-why
    name: Why
    text: Learned six languages in order to find out what people were muttering. Has been asked to leave in all of them.
    role: scholar
    personality: curious
    stats: {running: 1, negotiations: 2, magic: 2, espionage: 1, books: 3}
    research: languages
  - id: plain-ready-told-you
    name: Told You
    text: >-
      Can see at a glance how anything was made and when it will give way. Would dearly love, just once, to be wrong.
    role: scholar
    personality: weary
    stats: {bang: 2, strength: 1, magic: 1, espionage: 2, books: 3}
    research: engineering
  - id: plain-ready-swoon
    name: Swoon
    text: >-
      Came along to impress somebody, who has not yet noticed the absence. Has won several fights while turning round
      to apologise.
    role: blunderer
    personality: romantic
    stats: {biff: 3, running: 2, strength: 2, negotiations: 1, magic: 1}
  - id: plain-ready-thumbs
    name: Thumbs
    text: >-
      Only wants to see how things work, and has a large collection of the parts that came off. Is forgiven
      everywhere.
    role: blunderer
    personality: curious
    stats: {biff: 1, strength: 3, negotiations: 2, magic: 2, books: 1}
  - id: plain-ready-last-one
    name: Last One
    text: >-
      Has given all this up four times, and been seen off with a speech on each. Is here only because the rest of you
      would do it wrong.
    role: veteran
    personality: weary
    stats: {biff: 1, swordplay: 2, bang: 3, strength: 2, negotiations: 1}
  - id: plain-ready-half-now
    name: Half Now
    text: >-
      Once fought for a cause, and has seen what the leaders of it live in. Will stand by you to the end, on agreed
      terms.
    role: veteran
    personality: grasping
    stats: {swordplay: 3, bang: 2, running: 1, strength: 1, espionage: 2}
  - id: plain-ready-latch
    name: Latch
    text: >-
      Inherited a secret and a duty from a relative who had time to explain only one of them. Trusts that people will
      stop if they are asked nicely.
    role: warden
    personality: hopeful
    stats: {swordplay: 2, running: 1, negotiations: 1, magic: 3, books: 2}
  - id: plain-ready-vigil
    name: Vigil
    text: >-
      Has spent a long time alone, guarding something and rehearsing conversations. Finds real people wonderful,
      though they keep missing their cues.
    role: warden
    personality: romantic
    stats: {biff: 2, strength: 2, magic: 3, espionage: 1, books: 1}
  - id: plain-ready-whatsit
    name: Whatsit
    text: >-
      Has the kind of face that everyone is sure they ought to remember, and lives on their embarrassment. Each of you
      thinks that another did the inviting.
    role: infiltrator
    personality: slippery
    stats: {swordplay: 1, bang: 1, running: 1, negotiations: 3, espionage: 3}
  - id: plain-ready-finders
    name: Finders
    text: Recovers lost property for a reward, sometimes before the owner has had the distress of losing it.
    role: infiltrator
    personality: grasping
    stats: {biff: 1, running: 2, negotiations: 1, espionage: 3, books: 2}

companions:
  - id: plain-companion-spare
    name: Spare
    text: >-
      A willing helper who carries two of everything and remembers how each of you likes things done. None of you has
      ever asked what Spare's real name is.
    helps:
      - Spare has brought another one, just in case.
      - Spare is already holding the other end.
      - Spare coughs, and looks hard at the thing that you have overlooked.
    betrayal: >-
      At the threshold {leader} calls out a name that you do not know, and Spare looks up. "It only took asking," says
      Spare, and goes across, with both of everything.
  - id: plain-companion-nearly
    name: Nearly
    text: >-
      A guide who has come second in every search worth mentioning, and tells it as a funny story. The laugh at the
      end is getting shorter.
    helps:
      - Nearly made this very mistake once, and stops you in time.
      - Nearly shows you how the winner did it.
      - >-
        "Not yet," says Nearly. "That is when I always go. Now."
    betrayal: >-
      At the threshold Nearly looks at you, and then at {leader}, like someone judging a distance. "I like you much
      better," says Nearly, walking over. "But I know what second looks like."
  - id: plain-companion-tally
    name: Tally
    text: >-
      A cheerful sort who never lets a kindness go unreturned, and cannot sleep while owing one. Lately Tally has been
      looking very tired.
    helps:
      - >-
        "That is for earlier," says Tally, and takes half the weight.
      - Tally learned a trick for this from someone who had no other way to pay.
      - Tally has been keeping count, and tells you which one you have not tried.
    betrayal: >-
      At the threshold Tally hands back everything that you ever lent. "That makes us even. I wish that I had met you
      first." The older debt is to {leader}, who is waiting.

questions:
  - id: plain-question-whereabouts
    text: Who thinks that you are somewhere else, and doing what?
    answer: My family. They think that I am looking after a sick friend, and they keep sending things for him.
  - id: plain-question-borrowed
    text: What have you brought with you that is not yours?
    answer: My cousin's good bag. I mean to put it back before the question arises.
  - id: plain-question-leader
    text: You and the leader of your rivals were once on the same side. What ended it?
    answer: We had an idea together, and only one of us was in the room when it was praised.
  - id: plain-question-credit
    text: What are you admired for that you did not really do?
    answer: Standing my ground. My foot was stuck.
  - id: plain-question-show
    text: If you succeed, whose face do you most want to see?
    answer: My old teacher's. I have worked out where I shall stand.
  - id: plain-question-turned-back
    text: When did you last turn back, and who went on without you?
    answer: At the very first difficulty. My best friend went on, and has been unbearably nice about it.
  - id: plain-question-scoundrel
    role: scoundrel
    text: Who still trusts you, and why can you not bring yourself to use it?
    answer: An old neighbour. She defends me to everyone, and I should hate her to look a fool.
  - id: plain-question-scholar
    role: scholar
    text: What did you find out that you wish you had left alone?
    answer: That the person who taught me everything made about a third of it up. I do not know which third.
  - id: plain-question-blunderer
    role: blunderer
    text: What did you think that you were agreeing to when you joined this search?
    answer: Helping to carry something. I expect that we shall come to it soon.
  - id: plain-question-veteran
    role: veteran
    text: What habit do you keep from the worst time, and who taught it to you?
    answer: I save half of every meal. The one who taught me always gave me the other half.
  - id: plain-question-warden
    role: warden
    text: What did you promise to keep safe, and whom have you told?
    answer: A way in. I told one person, to seem interesting, and it worked for about as long as the telling.
  - id: plain-question-infiltrator
    role: infiltrator
    text: Who is fond of somebody that you only pretended to be?
    answer: A whole household. They still keep my place, and I still know all their ailments.
