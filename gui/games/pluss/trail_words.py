"""What each stop on Troll Mountain is called, and what its teacher's card says about it."""

from dataclasses import dataclass

from gui.kit.i18n import tr


@dataclass(frozen=True)
class StopWords:
    """The class may see the title, the pitch and the questions, so those hold no answers."""

    title: str
    pitch: str
    aim: str
    questions: tuple[str, str, str]
    listen_for: str
    """What a pupil who has got the idea might say."""
    slips: tuple[str, ...]
    """Each with what the teacher can do about it."""
    curriculum: str
    """In English of both countries. Swedish and Norwegian speak only of their own."""


def stop_words(number: int) -> StopWords:
    """The words of a stop. A new stop in `engine.pluss.trail` needs one entry here."""
    return {
        1: StopWords(
            title=tr("Meet the troll"),
            pitch=tr("We all get the same dice. Can you pick better than the troll?"),
            aim=tr(
                "The pupils learn the game, and see plus as hops to the right and minus as "
                "hops to the left."
            ),
            questions=(
                tr("Which way do we hop on minus?"),
                tr("Which die is best to take away? Why?"),
                tr("How can the same dice give different answers?"),
            ),
            listen_for=tr(
                "“I take a big die on plus and a small one on minus, because then I lose less.”"
            ),
            slips=(
                tr(
                    "Counts the number they stand on, so 8 + 3 becomes 10. Let a finger hop, and "
                    "count the hops aloud."
                ),
                tr(
                    "Starts afresh at each throw. Point to the arrow: the last answer begins the "
                    "next sum."
                ),
            ),
            curriculum=tr(
                "Norway and Sweden: adding and subtracting, and numbers on the number line."
            ),
        ),
        2: StopWords(
            title=tr("Friends and twins"),
            pitch=tr("Some sums you just know. Let them help you with the hard ones!"),
            aim=tr(
                "The pupils use doubles and friends of ten in place of counting in ones, and "
                "put their thinking into words."
            ),
            questions=(
                tr("Did a sum that you already know help you?"),
                tr("Who thought in another way?"),
                tr("Which way will you try next time?"),
            ),
            listen_for=tr("“I know that 5 + 5 is 10, so 6 + 5 is one more.”"),
            slips=(
                tr(
                    "Finds the double but adjusts the wrong way, so 6 + 5 becomes 13. Ask: is 5 "
                    "more or less than 6?"
                ),
                tr("Says “I just knew”. Ask: how would you help a friend who did not?"),
            ),
            curriculum=tr(
                "Norway: strategies for adding and subtracting, and doubling. Sweden: methods"
                " for mental arithmetic."
            ),
        ),
        3: StopWords(
            title=tr("Under the paw"),
            pitch=tr("The troll hides a number under its paw. Can you work out which?"),
            aim=tr(
                "The pupils find an unknown number in an equation, and discover that plus "
                "undoes minus."
            ),
            questions=(
                tr("What do we know, and what is hidden?"),
                tr("How can we check a guess?"),
                tr("Can plus help us with a minus sum?"),
            ),
            listen_for=tr(
                "“It took away 3 and had 8 left, so I put the 3 back: it began with 11.”"
            ),
            slips=(
                tr(
                    "Uses the sign on the two numbers in view, so ? − 3 = 8 gets 5. Put the guess"
                    " in, and read the whole sum aloud."
                ),
                tr("Thinks that 8 = 11 − 3 is written backwards. Read = as “is as much as”."),
            ),
            curriculum=tr(
                "Norway: how adding and subtracting are related. Sweden: unknown numbers."
            ),
        ),
        4: StopWords(
            title=tr("Land on 5"),
            pitch=tr("The biggest die is no longer the best. Land close to 5 and win stars!"),
            aim=tr(
                "The pupils see difference as distance on the number line, and read a bar "
                "chart of their own results."
            ),
            questions=(
                tr("How far from 5 did you land?"),
                tr("Where do we want to stand before the last die?"),
                tr("What do the bars tell us?"),
            ),
            listen_for=tr(
                "“3 and 7 are just as far from 5.” “I want to stand on 8 or 9, because the "
                "last die takes some away.”"
            ),
            slips=(
                tr(
                    "Reaches 5 too early, and forgets the last die. Ask: what always happens at "
                    "the end?"
                ),
                tr("Takes the tallest bar for the best result. Ask: what does its height count?"),
            ),
            curriculum=tr(
                "Norway: subtracting, and the number line. Sweden: simple charts, and chance "
                "in games."
            ),
        ),
        5: StopWords(
            title=tr("Every way"),
            pitch=tr("Many ways lead to the same number. Can we find them all?"),
            aim=tr("The pupils find several ways to one result, and begin to search in order."),
            questions=(
                tr("What is alike in two of the ways?"),
                tr("If you swap one die, what else must change?"),
                tr("How do we know that we have found them all?"),
            ),
            listen_for=tr("“If I add one more, I must take away one more too.”"),
            slips=(
                tr(
                    "Counts 6 + 4 and 4 + 6 as two ways. Well spotted, but they are the same "
                    "dice: here that is one way."
                ),
                tr(
                    "Starts all over after a miss. Ask: how far off was it, and which die could "
                    "mend that?"
                ),
            ),
            curriculum=tr(
                "Norway: exploring and solving problems. Sweden: strategies for solving problems."
            ),
        ),
        6: StopWords(
            title=tr("The troll does sums"),
            pitch=tr("The troll is sure that it is right. Can you find its mistake?"),
            aim=tr(
                "The pupils check someone else’s working step by step, and explain what went wrong."
            ),
            questions=(
                tr("Can that answer be right? How can you tell?"),
                tr("How do you think the troll was thinking?"),
                tr("What tip would you give the troll?"),
            ),
            listen_for=tr(
                "“It is minus, so the answer cannot get bigger.” “It counted the number that "
                "it stood on.”"
            ),
            slips=(
                tr(
                    "Calls every line after the mistake wrong. Cover the others, and check one "
                    "line at a time."
                ),
                tr(
                    "Makes the troll’s own mistake, and finds none. Hop the sum together on the "
                    "line."
                ),
            ),
            curriculum=tr(
                "Norway: reasoning and giving reasons. Sweden: judging whether an answer is "
                "reasonable."
            ),
        ),
        7: StopWords(
            title=tr("Same or not?"),
            pitch=tr("Which side is more? See if you can tell without working it out!"),
            aim=tr(
                "The pupils read = as “is as much as”, and compare two sums by reasoning, "
                "with <, = and >."
            ),
            questions=(
                tr("What is alike on the two sides, and what is not?"),
                tr("Can you tell without working it out?"),
                tr("What could we change to make them equal?"),
            ),
            listen_for=tr("“Both begin with 11. That one takes away more, so it has less left.”"),
            slips=(
                tr(
                    "Thinks that 11 − 3 is more than 11 − 2, since 3 is more. Ask: who has most "
                    "left of 11 sweets?"
                ),
                tr(
                    "Knows which is more, but turns the sign round. The wide end faces the larger"
                    " side."
                ),
            ),
            curriculum=tr(
                "Norway: the equals and inequality signs as relations. Sweden: equality and "
                "the equals sign."
            ),
        ),
        8: StopWords(
            title=tr("Into the cold"),
            pitch=tr("Today the lowest number wins. Do you dare to go below zero?"),
            aim=tr(
                "The pupils find that the number line goes on below zero, as a thermometer "
                "does. This is a first meeting, and nothing to master."
            ),
            questions=(
                tr("Which dice are best now?"),
                tr("Where have you seen numbers below zero?"),
                tr("Which is colder, −2 or −5?"),
            ),
            listen_for=tr(
                "“From 3 I hop three down to 0, and two more to minus 2.” “−5 is colder, as "
                "it is further below zero.”"
            ),
            slips=(
                tr(
                    "Turns 3 − 5 round and gets 2, or stops at 0. Put a finger on 3 and hop five "
                    "to the left, with 0 as one of the stops."
                ),
                tr("Hops left for −2 + 3. Plus is always to the right: it gets warmer."),
                tr(
                    "Cannot add up rounds that are below zero. That is to be expected: see who "
                    "got lowest in each round instead."
                ),
            ),
            curriculum=tr(
                "Numbers below zero come later in both Norway and Sweden, so this lesson can "
                "be skipped."
            ),
        ),
        9: StopWords(
            title=tr("Big numbers"),
            pitch=tr("Today we start on 37. Take a rest on the ten as you pass it!"),
            aim=tr(
                "The pupils add and subtract by way of the next ten, and see that what they "
                "know below 20 works higher up too."
            ),
            questions=(
                tr("How far is it to the next ten?"),
                tr("How did you split the die?"),
                tr("How are 7 + 5 and 37 + 5 alike?"),
            ),
            listen_for=tr("“37 and 3 is 40. Then I have 2 left of the 5, so it is 42.”"),
            slips=(
                tr(
                    "Stays in the same ten, so 37 + 5 becomes 32. Ask: should it be more or less "
                    "than 37?"
                ),
                tr(
                    "Turns the ones round, so 42 − 5 becomes 43. Hop to 40 first: how much of the"
                    " 5 is left?"
                ),
                tr(
                    "Gets stuck on the total, which passes 100. Add the tens first, and then the "
                    "ones."
                ),
            ),
            curriculum=tr(
                "Norway: strategies for adding and subtracting. Sweden: methods for mental "
                "arithmetic."
            ),
        ),
        10: StopWords(
            title=tr("The troll king"),
            pitch=tr("Start on 45 and land on 50. At the top, three puzzles are waiting!"),
            aim=tr(
                "The pupils use all that they have learnt, now with tens: they find a hidden "
                "number, search in order and check a working."
            ),
            questions=(
                tr("How is this like landing on 5?"),
                tr("Which trick from the mountain helped you?"),
                tr("What can you do now that you could not before?"),
            ),
            listen_for=tr("“From 45 to 50 is 5, so it is the same game as landing on 5.”"),
            slips=(
                tr(
                    "Goes back to counting in ones, as the numbers look hard. Ask: how far is it "
                    "to 50?"
                ),
                tr(
                    "Loses the ten on the way down, so 52 − 4 becomes 58. Hop to 50, and ask what"
                    " comes just before it."
                ),
            ),
            curriculum=tr(
                "Norway: strategies, and how adding and subtracting are related. Sweden: "
                "mental arithmetic, unknown numbers and what is reasonable."
            ),
        ),
    }[number]


def numbered_title(number: int) -> str:
    """The heading of a stop's papers."""
    return f"{number}. {stop_words(number).title}"
