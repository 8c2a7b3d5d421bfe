"""What the trolls say. A translation is a joke of its own, and need not be the same one.

A line must be true in either game and under any goal, so none speaks of high or low numbers.
The joke is always on the troll.
"""

from engine.players import Skill
from engine.troll_talk import Occasion
from gui.kit.i18n import tr

Lines = dict[Occasion, tuple[str, ...]]


def troll_lines(skill: Skill, name: str) -> Lines:
    """A troll's lines for each occasion. `name` is the player whom they are about."""
    troll = {Skill.EASY: _little_troll, Skill.NORMAL: _forest_troll, Skill.PERFECT: _troll_king}
    return troll[skill](name)


def _little_troll(name: str) -> Lines:
    """Eager and muddled, and only a hundred years old."""
    return {
        Occasion.START: (
            tr("Hello, {name}! I have licked all the dice for luck.", name=name),
            tr("Mum says I may play until I smell clean."),
            tr("I can count! One, two, pine cone, seven."),
            tr("I am only a hundred, so be nice to me."),
            tr("Wait! I have to wee. No, too late. Let’s play!"),
            tr("Are those sugar lumps? With spots?"),
            tr("I brought my slug. He is on your side, {name}.", name=name),
        ),
        Occasion.GREAT_TURN: (
            tr("Mum! Mum! Look what I did!"),
            tr("Was that good? It was? Hooray!"),
            tr("I am so happy that my tail has tied itself in a knot."),
            tr("Oops. I farted with joy."),
            tr("That is going on the fridge!"),
            tr("I did it all by myself! With my paws!"),
            tr("Now I get two worms for pudding!"),
            tr("Wheee! It tickles right down in my belly button!"),
        ),
        Occasion.POOR_TURN: (
            tr("I am not crying. My nose is raining."),
            tr("Silly dice. You can’t come to my party."),
            tr("That was only a practice, wasn’t it?"),
            tr("I want my cuddly toad."),
            tr("Now I will hold my breath! … Phew. Done."),
            tr("I think I had the dice on back to front."),
            tr("It wasn’t me. It was my tail."),
        ),
        Occasion.PERSONS_GREAT_TURN: (
            tr("Wow, {name}! Are you a wizard?", name=name),
            tr("When I am big I want to be {name}.", name=name),
            tr("{name}, you may have my best bogey!", name=name),
            tr("I am clapping with my ears, {name}!", name=name),
            tr("Again, {name}! Again, again, again!", name=name),
            tr("My slug fainted, {name}. That’s how good it was.", name=name),
            tr("{name}, will you come to show-and-tell with me?", name=name),
            tr("Ooh, {name}! My socks flew off. And I have no socks!", name=name),
        ),
        Occasion.TAKES_THE_LEAD: (
            tr("Am I first? What do you do when you are first?"),
            tr("I’m in the lead! Somebody ring Granny!"),
            tr("Help, it’s high up here at the top!"),
            tr("Beep beep! Little troll coming through!"),
            tr("I’m ahead! Can we stop now?"),
        ),
        Occasion.OVERTAKEN: (
            tr("Wait for me, {name}! I have short legs!", name=name),
            tr("Where did my lead go? I had it just now!"),
            tr("You may borrow first place, {name}. It’s a bit sticky.", name=name),
            tr("Whoosh! Was that {name} going past?", name=name),
            tr("{name}, can I have a piggyback?", name=name),
        ),
        Occasion.WINS: (
            tr("I won! Can you eat the prize?"),
            tr("I won! I will never wash this paw. Or the other one."),
            tr("Did I win? It was an accident!"),
            tr("Hooray! Mud cake for everybody!"),
            tr("Again! It’s your turn to win now."),
        ),
        Occasion.TIES: (
            tr("We won together! Now we must share a toothbrush."),
            tr("Exactly the same! Are we twins?"),
        ),
        Occasion.LOSES: (
            tr("{name} won! Here is a wet troll kiss. Smack!", name=name),
            tr("Well done, {name}! Once more? Please please please?", name=name),
            tr("I would have won, if only I hadn’t lost!"),
            tr("{name} wins my pine cone. I have only chewed it a bit.", name=name),
            tr("Boo-hoo! Oh, a beetle. Now I’m happy again."),
            tr("I shall name my slug {name}, after the winner.", name=name),
            tr("Is it over? But I’m not a bit tir… zzz."),
        ),
    }


def _forest_troll(name: str) -> Lines:
    """Slow, grumpy and proud of its smell, but kind underneath."""
    return {
        Occasion.START: (
            tr("Hrrm. Who woke me? I had only slept since Easter."),
            tr("Evening, {name}. Don’t mind the smell. It’s me.", name=name),
            tr("Hrrm. I had a bath for this. In the bog."),
            tr("Throw quietly. An owl is asleep in my ear."),
            tr("I don’t eat children, {name}. They give me wind.", name=name),
            tr("Sorry I’m late. A moose was stuck in my hair."),
            tr("Hrrm. I have my lucky pants on. Since 1814."),
        ),
        Occasion.GREAT_TURN: (
            tr("Hrrm. Lovely as a rotten mushroom."),
            tr("That calls for a burp. BUUURP."),
            tr("The secret is never to wash your hands."),
            tr("Even my lice are cheering."),
            tr("Careful. I may be about to smile."),
            tr("Hrrm. A badger taught me that."),
            tr("That warmed me right out to the toe fluff."),
            tr("Not bad for someone with moss for brains."),
        ),
        Occasion.POOR_TURN: (
            tr("Oh, fir cones and fox farts!"),
            tr("Hrrm. I had a squirrel in my eye."),
            tr("If anyone asks, I am a rock."),
            tr("I should have eaten those dice while I could."),
            tr("I am going to go and sit in an anthill."),
            tr("Yuck. That tasted of soap."),
            tr("Hrrm. I blame the three billy goats."),
        ),
        Occasion.PERSONS_GREAT_TURN: (
            tr("Hrrm. {name}, are you sure you aren’t a troll?", name=name),
            tr("{name}, that made my moss stand on end.", name=name),
            tr("Well thrown, {name}. You may cross my bridge for free.", name=name),
            tr("Oh my, {name}. I swallowed my frog.", name=name),
            tr("I must tell the moose about this, {name}.", name=name),
            tr("Hrrm. Good, {name}. Don’t tell anyone I said so.", name=name),
            tr("{name}, you have earned a bowl of ant porridge.", name=name),
            tr("I’d take my hat off, {name}, but I have eaten it.", name=name),
        ),
        Occasion.TAKES_THE_LEAD: (
            tr("Stomp, stomp. I’m in front. Hold your noses back there."),
            tr("Hrrm. First place. I shall take a nap here."),
            tr("I’m leading. My nose got here yesterday."),
            tr("In the lead, and I haven’t even woken up yet."),
            tr("Out of the way, trees. Here I come."),
        ),
        Occasion.OVERTAKEN: (
            tr("Who’s that trip-trapping past me? Oh, it’s {name}.", name=name),
            tr("Hrrm. I only stopped to scratch my bottom."),
            tr("Go ahead, {name}. My feet have taken root.", name=name),
            tr("{name} leads. I must have trodden on my tail.", name=name),
            tr("Not so fast, {name}. My mushrooms are blowing off.", name=name),
        ),
        Occasion.WINS: (
            tr("I won. Wake me in a hundred years for the next game."),
            tr("Hrrm. Good game. Who wants a smelly hug?"),
            tr("I won! Now I shall dance. Hold on to the furniture."),
            tr("Victory. It smells like old socks. Mmm."),
            tr("You made me sweat. Now there’s a new lake."),
        ),
        Occasion.TIES: (
            tr("Hrrm. A tie. I’ll take the mouldy half of the prize."),
            tr("A tie. Shall we settle it by burping?"),
        ),
        Occasion.LOSES: (
            tr("{name} won. I am so cross I could have a wash.", name=name),
            tr("Hrrm. Well played, {name}. Shake my tail.", name=name),
            tr("I shall write “{name} won” on my big toe.", name=name),
            tr("Now I’ll sulk until spring. Or until the next game."),
            tr("You win, {name}. The prize is a year of my toenails.", name=name),
            tr("Hrrm. What do I tell the moose? He bet on me."),
            tr("Beaten by {name}. It’s the billy goats all over again.", name=name),
        ),
    }


def _troll_king(name: str) -> Lines:
    """Pompous, and never as dignified as he thinks."""
    return {
        Occasion.START: (
            tr("We are the King. You may bow. Mind the table."),
            tr("Welcome, {name}. We never lose. It is forbidden.", name=name),
            tr("Let the game begin! Our crown is NOT a potty."),
            tr("That was not Us. That was the royal trumpet."),
            tr("We have practised for nine hundred years. In the bath."),
            tr("Beat Us, {name}, and you get half Our sandwich.", name=name),
            tr("Silence! The King is about to… what was it again?"),
        ),
        Occasion.GREAT_TURN: (
            tr("Magnificent! We give Ourselves a medal."),
            tr("You may clap now. Louder. Thank you."),
            tr("Build a statue of that throw! Out of cheese!"),
            tr("The dice obey. They know who is king."),
            tr("Fetch a mirror. We wish to see a genius."),
            tr("We declare this a holiday. No one need brush their teeth."),
            tr("We would kiss Ourselves, but the nose is in the way."),
            tr("So good that the royal trousers split."),
        ),
        Occasion.POOR_TURN: (
            tr("Guards! Throw those dice in the dungeon!"),
            tr("Nobody saw that. That is an order."),
            tr("The crown slipped over Our eyes."),
            tr("We did that on purpose. It is a very secret plan."),
            tr("Fetch the royal teddy. At once."),
            tr("This table leans. Fetch another country."),
            tr("Kings do not sulk. We are airing Our lower lip."),
        ),
        Occasion.PERSONS_GREAT_TURN: (
            tr("{name}, We dub you Knight of the Smelly Sock!", name=name),
            tr("Splendid, {name}! Almost as splendid as Our nose.", name=name),
            tr("{name}, do you give lessons? A king We know is asking.", name=name),
            tr("Bravo, {name}! You may sit on the throne. It flushes.", name=name),
            tr("By Our beard, {name}! The crown jumped!", name=name),
            tr("Fire the cannons for {name}! Load them with meatballs!", name=name),
            tr("{name}, that was royal. Are we related?", name=name),
            tr("We are so impressed that We sat on the cake, {name}.", name=name),
        ),
        Occasion.TAKES_THE_LEAD: (
            tr("Make way! The royal belly goes first."),
            tr("The King leads. Now the world is the right way up."),
            tr("First place! Have it wrapped up and sent home."),
            tr("We lead! Toot-toroot! We do Our own fanfares."),
            tr("We are in front. Kindly do not tread on the tail."),
        ),
        Occasion.OVERTAKEN: (
            tr("{name} is ahead of the King! Is that even legal?", name=name),
            tr("We are only letting {name} test first place.", name=name),
            tr("Guards! Someone has pinched Our lead!"),
            tr("We are not nervous, {name}. The knees always rattle.", name=name),
            tr("Quick, glue the crown on! {name} is leading!", name=name),
        ),
        Occasion.WINS: (
            tr("We won! What a surprise. We have a nine-hour speech ready."),
            tr("You fought well. You may each pat the royal wart."),
            tr("Victory! Mummy will be so… We mean, the realm."),
            tr("The King wins! Phew. We mean: of course."),
            tr("Worthy foes! We command you to play again."),
        ),
        Occasion.TIES: (
            tr("A tie! We must share the crown. You get Tuesdays."),
            tr("A tie! Budge up, the throne is narrow."),
        ),
        Occasion.LOSES: (
            tr("Long live {name}! Here is the crown. Mind the lice.", name=name),
            tr("We did not lose. We won backwards."),
            tr("{name} wins half the kingdom! The half with the mosquitoes.", name=name),
            tr("We bow to you, {name}. Oh. We are stuck.", name=name),
            tr("We demand a rematch! And a hot chocolate."),
            tr("Well won, {name}. We shall go and scream into a royal pillow.", name=name),
            tr("Beaten by {name}! Don’t tell the Queen.", name=name),
        ),
    }
