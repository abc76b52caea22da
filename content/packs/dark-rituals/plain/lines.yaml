# Lines that suit any setting, by kind of passage. {who} is the one that it happens to, and {by} the one that does it.
demons.text:
  - Both sides stop to see what the worst thing on the field will do next.
  - Nobody gave that order, and nobody is going to take it back.
  - There is a reason for this, but not one that anybody here would recognise.
  - Everyone tries to look like somebody else's problem.
  - Those who thought that this could be controlled have gone rather quiet.
  - There is a pause, just long enough for hope, and then a decision.
cards.plagues.text:
  - It starts with one of them, who says that it is nothing.
  - Everything takes twice the effort, and each of them suspects the others of slacking.
  - By the time that anyone has a name for it, everyone has it.
story.beats.burning:
  - "{by} lands the blow that counts. {who} is down and going fast, and spends the time on threats."
  - "{who} had a plan for everything but {by}. Without help, and soon, this is the end."
  - "All the power that {who} has gathered turns on its owner. {by} stands well back."
story.beats.saved:
  - "{by} drags {who} back from the very edge, and will be mentioning it for years."
  - "{who} has got as far as last words when {by} arrives, and has to take several of them back."
  - "{by} gets there with nothing to spare. {who} stands up, and claims to have had it in hand."
story.beats.stunned:
  - "{who} takes two more steps, in different directions, and goes down."
  - "{by} finds the opening. {who} is still breathing, and can attend to nothing else."
  - "{who} asks for just a moment, and takes it lying down."
story.beats.slain:
  - "{by} is quick about it. Somebody who had no part in this quarrel has paid for it."
  - Somewhere a share of the next meal has been put by, and it will not be wanted.
  - A name is called, and called again. The third time, it is not a question.
story.beats.banished:
  - "{who} is gone, all at once. {by} keeps facing the place for a while, in case."
  - "{by} does what everyone had agreed could not be done, and there is a gap where {who} was."
  - "{who} loses hold on the field at last. Both sides are relieved, and one of them admits it."
story.beats.bampf:
  - Somebody calls for {who}, not really expecting an answer. The answer is standing behind them.
  - "{who} arrives, and it is at once clear that nobody has thought about what comes next."
  - It took very little to bring {who} here. That should have been a warning.
story.beats.limit:
  - Time runs out. {by} is ahead, and {who} will always maintain that it was about to turn.
  - Nobody has another blow left in them. {who} counts up twice, and it comes out for {by} both times.
  - "{who} needs only a little longer, and there is no longer to be had. {by} takes the field."
story.beats.draw:
  - It ends level. Each side withdraws slowly, so as to be the last to leave.
  - After all that, everything stands where it stood, apart from the things that were knocked over.
  - Nobody has won, and both sides start preparing the celebration, to annoy the other.
story.beats.rout:
  - "{who} gives one more order, and there is nobody standing to disobey it."
  - "{by} looks about for the next opponent, and finds that {who} has run out."
  - Nothing that {who} brought is still upright. {by} tries being gracious, and soon gives it up.
