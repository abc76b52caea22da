# {who} is the one that it happens to, and {by} the one that does it.
beats:
  burning:
    - "{by} lands the last blow, and {who} goes up like a tarred broom. The cursing continues from inside the flames."
    - "{who} looks at {by} with real surprise. Then the hem catches, and the night is a good deal brighter."
    - "Every charm that {who} wears lets go at once. The fire that follows is green, and smells of old cellars."
    - "{who} folds to the ground, and the ground takes light. {by} steps back from the heat, a little singed."
    - "A crack, a stink of sulphur, and {who} is a pillar of fire with two furious eyes in it."
  saved:
    - "{by} reaches into the blaze up to the shoulder and hauls. {who} comes out whole, smoking and ungrateful."
    - "{by} says the fire's name backwards, and it slinks off. {who} stands up and asks what took so long."
    - "{by} beats out the flames with rather more force than is needed. Under the ash, {who} opens one eye."
  stunned:
    - "{who} takes it standing, says something about being perfectly all right, and falls like a gate."
    - "{by} finds the gap. {who} goes down in the mud, breathing, and for now that is all."
    - "The weapon drops first, and {who} after it. Behind a shutter, someone stops praying to listen."
    - "{who} is thrown against a wall and slides down it, leaving {by} the run of the street."
  slain:
    - "There is a short scream, and then one fewer voice in the dark. Far off, a Circle glows like a blown coal."
    - "{by} does not take long. A clog lies in the lane afterwards, and nobody dares to fetch it."
    - "A candle that had been kept hidden under a pot rolls out, still lit, and there is no one to put it right."
    - "The church bell tolls once, with no hand on the rope. Everyone who hears it counts."
    - "A dog begins to howl at a door that will not be opened again."
  banished:
    - "{who} comes apart along seams that nobody had noticed. {by} is left facing a patch of scorched air."
    - "The world remembers that {who} is impossible, and closes over the place with a clap."
  bampf:
    - "The name is said once as a dare, twice as a joke, and a third time in a very small voice. {who} is already there."
    - "{who}. {who}. {who}. The Circle turns over like a trapdoor, and something climbs out to see who is asking."
  limit:
    - "A cock crows, and there is no more night to fight in. {by} has had the better of it, and {who} knows."
    - "Grey light finds everyone too tired to lift a hand. {who} leaves first, which settles it."
  draw:
    - "Dawn comes with nothing settled. Both sides go home to explain that they won."
    - "The sun rises on two exhausted covens and a perfect tie. They agree on one thing: the same time next week."
  rout:
    - "The smoke thins, and {who} has nobody left on their feet. {by} waits a little, to be sure, and then gloats."
    - "It grows quiet. Of all that {who} brought to the field, there is only something crackling."

voices:
  skriga:
    manner: Icy, clipped and superior. She talks of cold, patience and deep water.
    lines:
      greeting:
        - "I waited a hundred years under the ice. I can spare you an evening."
        - "You have brought friends. Good. The ground is too hard to dig more than one hole."
      scheming:
        - "Do you feel your toes? Take a moment. Remember them."
        - "A glacier also looks as if it is doing nothing."
        - "Run about, by all means. It will keep you warm a little longer."
        - "I have seen that plan before. It was frozen into the man who had it."
        - "Hush. I am listening to the ice under you."
      gloating:
        - "There. That is the first crack. The rest go quicker."
        - "I would say that it gives me no pleasure, but I am nearly warm with it."
        - "Sink quietly, please."
      stung:
        - "A thaw. They never last."
        - "I shall keep that, somewhere cold, until I can give it back."
        - "You have my attention now. You will miss being without it."
      won: ["Winter always has the last word. You may go, what is left of you.", "As I said at the start. Shut the gate after you."]
      lost: ["Enjoy your spring. I know what comes after it.", "I have been buried by better than you, and here I am."]
  ikrek:
    manner: Greedy, wheedling and quick to feel robbed. She puts a price on everything.
    lines:
      greeting:
        - "Turn out your pockets, dearie, and we need only break the small bones."
        - "Is that a gold tooth? No, don't tell me. I like a surprise."
      scheming:
        - "I am keeping an account of all this, you know. With interest."
        - "Spend, spend, spend. And what will you have left when I come knocking?"
        - "Mind that puddle. It's mine. So is the one you are standing in."
        - "I have had an offer for your skull already. I'm holding out for more."
        - "Such busy little hands. I shall have them made into a dish for rings."
      gloating:
        - "Mine! Oh, and it was such a bargain."
        - "That's the deposit. I'll be back for the balance."
        - "Into the bag it goes, with all the other things you used to have."
      stung:
        - "Thief! I was going to use that!"
        - "Do you know what that cost me? You will. You'll get the bill."
        - "Robbed, at my age, and by an amateur."
      won: ["Paid in full, dearie. Leave the boots.", "A pleasure doing business. It was all mine."]
      lost: ["Keep it, then. It's cursed. Or it will be by Thursday.", "This is only a loan, do you hear? A loan!"]
  hagatha:
    manner: Blunt, loud and grandmotherly. She threatens in the language of the kitchen.
    lines:
      greeting:
        - "Stand up straight. I want to see whether you'll fit the pot."
        - "I've left a stew on, so we'll make this quick."
      scheming:
        - "Low heat and a heavy lid. That's how you do the tough ones."
        - "Stop fidgeting. You'll bruise, and then you're only good for stock."
        - "I was boiling cleverer things than you before your gran had teeth."
        - "Come a bit closer, my duck. My arm's not what it was, but the ladle is."
        - "Nearly done. I can tell by the squeaking."
      gloating:
        - "There, now. Falls right off the bone."
        - "That's one for the larder. Who's next?"
        - "Wants salt, but I've had worse."
      stung:
        - "Right. No more nice Hagatha."
        - "You've made me spill. Nobody makes me spill."
        - "Oh, it bites, does it? So did Tuesday's dinner."
      won: ["And that's supper. Somebody else can wash up.", "Wipe your feet on the way to the grave."]
      lost: ["Bah. You'd have been stringy anyway.", "I'm going home, and I'm putting your name on a jar."]
  pekka:
    manner: A delighted gossip. She is sweet, sly and always passing on what someone else said.
    lines:
      greeting: ["Oh, you came! Everyone said that you wouldn't dare.", "Don't mind me. I'm only here to tell people about it afterwards."]
      scheming:
        - "I shouldn't say, but one of yours has been talking to me."
        - "That's a brave move. Brave is the word that I'll use."
        - "The crows have a wager on you. It's only about which piece."
      gloating: ["Oh, how dreadful! Do it again, I blinked.", "Wait until they hear about this in the marsh."]
      stung: ["Well, that isn't how I shall tell it.", "Rude. And after all the nice things I nearly said."]
      won: ["I won't breathe a word. Not until I'm over the hill."]
      lost: ["By the weekend, everyone will know that you cheated."]
  madra:
    manner: Quiet, regal and brief. She never raises her voice.
    lines:
      greeting: ["Kneel now, while it is still your own idea.", "I was told that there would be opposition. Is it behind you?"]
      scheming:
        - "Continue. I have already seen how it ends."
        - "The moon moves when I ask. You are taking longer."
        - "Every road on this field is one that I left open."
      gloating: ["As it was written. I wrote it.", "You may grieve. Briefly."]
      stung: ["Interesting. That has not happened since the flood.", "I shall learn your name after all."]
      won: ["It is finished. You were present."]
      lost: ["Have tonight. I own the rest of them."]
  wolgar:
    manner: A plain, tired, dryly funny woodcutter who sees every problem as timber.
    lines:
      greeting:
        - "Evening. We're here about the witches. Is it just the two?"
        - "I get paid by the stump, so let's not stand about."
      scheming:
        - "You don't fell it with the first stroke. You just tell it which way to fall."
        - "Rotten right through, this lot. I can hear it from here."
        - "Keep those doors shut, all of you. We're nearly at the noisy part."
        - "I've put an edge on this twice today. Be a shame to waste it."
      gloating: ["Timber.", "Seasoned wood. Always burns a treat."]
      stung:
        - "That one had a name. I'll be asking you for it."
        - "Too slow. My fault. It won't be twice."
        - "Count them, hag. I am."
      won: ["That's the lot. Somebody rake over the ashes.", "Job done. I'll take the broomsticks for kindling."]
      lost: ["Get the children to the boats. We'll be back with more axes.", "We were too few. Next time I'll bring the whole forest down on you."]
