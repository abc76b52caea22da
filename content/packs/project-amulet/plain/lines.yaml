# Lines that suit any setting, by kind of passage, for cards that have been renamed for another world.
heroes.failing:
  - The {name} has stopped saying that it is nothing.
  - The {name} leans on whatever is nearest, and pretends to be examining it.
  - The {name} is taking the steps one at a time now, and thinking about each.
heroes.rises:
  - The {name} goes down, considers staying there, and is too annoyed to.
  - That should have been the end of the {name}, who gets up owing somebody a great deal.
  - For one long breath the {name} lies still. Then comes a cough, and a complaint.
heroes.falls:
  - The {name} starts to say something useful, and does not get to the verb.
  - The {name} sinks down, still facing the way on.
  - The {name} has got up every time until now. The place seems to wait, too.
house.endless_openings:
  - The way back closes. There is nothing at the end of this place, because there is no end. There is only how far.
  - Nobody has ever finished what you are starting. They are remembered by where they stopped.
  - You were told that it goes on for ever, and you said that you would like to see that. In you go.
house.stairs:
  - There is a way to the next level here, looking as though it has been expecting you.
  - You spot the way to the next level. All the marks of use lead in one direction.
  - And here is the way to the next level, for anyone who feels that this one has been too kind.
house.discreet:
  - The moment passes, and you let it.
  - You see what there is to see, and keep moving.
  - That can go without describing.
levels.treasure.rooms.text:
  - This is where visitors were kept waiting, with a good view of what they could not have.
  - Everything here was taken in payment of a debt. Some of it is very small.
  - Gifts are heaped on every side, still wrapped. The givers were hoping for something.
  - Someone began to count all this, and you can see exactly where they lost heart.
  - There are two of everything here, in case anything should happen to the first.
  - An empty stand has the place of honour. All the rest was gathered while waiting to fill it.
  - The things in here are fakes, and are far better looked after than the real ones.
  - One seat faces the hoard, worn to the shape of somebody who never had company.
  - An inheritance has been divided into three equal heaps. Each shows signs of quiet visits from the other two.
  - An earlier thief got this far, packed beautifully, and could not lift it.
  - Here is what was too good to use. It has been kept for an occasion, and you seem to be it.
  - Behind the strongest protection of all lies a child's keepsake, of no value to anyone else.
monsters.swarms.beaten:
  - You look round for the rest of {name}, and there is no rest.
  - The last of {name} goes down, still expecting help.
  - Without {name}, there turns out to be a good deal of room in here.
  - You lose count of {name}, start again, and get to none.
  - That accounts for {name}. You strike once more at nothing, from habit.
  - The din of {name} dwindles to one small noise, and then you can hear your own breath.
monsters.bosses.beaten:
  - It takes a long moment for defeat to get through to {name}, there having been no practice.
  - The fall of {name} is felt all through the level. Somewhere, a promotion is being considered.
  - You have heard the last of {name}. The place seems smaller, and a little embarrassed.
monsters.mimic.beaten:
  - You get one last impression from {name}, of something harmless, and this time it is accurate.
  - That finishes {name}. You give everything else in the room a prod.
  - With the disguise gone, you cannot think how you were ever taken in by {name}.
monsters.wraith.beaten:
  - The dread goes out of the room with {name}, and your shoulders come down from round your ears.
  - You are rid of {name}. You look twice at the place, and both times it is empty.
  - Nothing is left of {name} but your new habit of glancing behind you.
