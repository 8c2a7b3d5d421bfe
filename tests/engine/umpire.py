"""The rules said a second time, on the text of the moves and with nothing from the engine."""

from dataclasses import dataclass, field

UPPER = ["Spel", "Wonk", "Whomp", "Poyl", "Bwap", "Thup"]
LOWER = ["Uggle", "Uggle-Gluten", "Chomp", "Ztilhsak", "Shooka", "Dink-Dink", "Yap", "Yap-yap"]
ROWS = {"first": UPPER, "second": [*LOWER, "Crazy"], "both": [*UPPER, *LOWER, "Crazy"]}
EVERY_PLACE = {0, 1, 2, 3, 4}


def points(row, dice, rules, bid=0):
    total, threes = sum(dice), 3 * dice.count(3)
    return {
        "Spel": dice.count(1),
        "Wonk": total - 2 * dice.count(2),
        "Whomp": 0 if threes < 9 else threes * (3 if rules.get("whomp") == "triple" else 1),
        "Poyl": 4 * dice.count(4),
        "Bwap": 0 if 5 in dice else 25,
        "Uggle": 20 if total <= 10 else -20,
        "Uggle-Gluten": rules.get("gluten_twenty", 1) if total == 20 else 40 if total > 20 else 1,
        "Chomp": 35 - total,
        "Ztilhsak": bid if total == bid else -bid,
        "Dink-Dink": {"12345": 15, "23456": 20}.get("".join(map(str, sorted(dice))), 0),
        "Crazy": 2 * total,
    }.get(row, total)


def thrown(words):
    """Place → face, and the places on the floor."""
    faces = {place: int(word.strip("()")) for place, word in enumerate(words) if word != "."}
    return faces, [place for place, word in enumerate(words) if word.startswith("(")]


class CrazyGo:
    def __init__(self, row, rules, typed):
        self.row, self.rules, self.typed = row, rules, typed
        self.dice, self.sums = {}, []
        self.bid = self.floor = None
        self.final = self.spoiled = self.stopped = False

    def allows(self, verb, words):
        row, rules, throws = self.row, self.rules, len(self.sums)
        stays = rules.get("floor_die") == "stays"
        if row == "Ztilhsak" and self.bid is None:
            return verb == "bid" and 5 <= int(words[0]) <= 30
        if self.stopped:
            return verb == "score"
        if verb in ("score", "stop"):
            blind = 1 if rules.get("crazy_reroll") == "optional" else 2
            return self.final or throws >= {"Bwap": 3, "Yap-yap": 3, "Crazy": blind}.get(row, 1)
        if verb == "final":
            spoiled = words[-1] == "spoiled"
            counts = [5] if row != "Spel" else [4] if stays else [4, 5]
            may_spoil = row == "Bwap" and rules.get("bwap") == "rerolls"
            fits = len(words) - spoiled in counts and (may_spoil or not spoiled)
            return self.typed and not self.dice and fits
        if verb != "throw" or self.final or throws == (1 if row == "Yap" else 3):
            return False
        faces, floor = thrown(words)
        if len(floor) != (1 if row == "Spel" and throws == 0 else 0):
            return False
        if throws == 0 or row == "Yap-yap":
            return len(faces) == 5
        return bool(faces) and not (stays and self.floor in faces)

    def play(self, verb, words):
        if verb == "bid":
            self.bid = int(words[0])
        elif verb == "stop":
            self.stopped = True
        elif verb == "final":
            self.final, self.spoiled = True, "spoiled" in words
            self.dice = {n: int(word) for n, word in enumerate(words) if word != "spoiled"}
        else:
            faces, floor = thrown(words)
            if self.row == "Bwap" and self.rules.get("bwap") == "rerolls" and self.sums:
                self.spoiled |= 5 in faces.values()
            self.floor = floor[0] if floor else None if self.floor in faces else self.floor
            self.dice |= faces
            self.sums.append(sum(faces.values()))

    def lying(self):
        return [face for place, face in self.dice.items() if place != self.floor]

    def sum_to_do(self):
        """None on a row with nothing to add up, and in the blindfold."""
        dice = self.lying()
        terms = {
            "Spel": [1] * dice.count(1),
            "Wonk": [face for face in dice if face != 2],
            "Whomp": [3] * dice.count(3) if dice.count(3) >= 3 else [],
            "Poyl": [4] * dice.count(4),
            "Chomp": [7 - face for face in dice],
            "Yap-yap": dice if self.final else [],
        }.get(self.row, [] if self.row in ("Bwap", "Dink-Dink", "Crazy") else dice)
        return sum(terms) if len(terms) > 1 else None

    def cells(self):
        score = 0 if self.spoiled else points(self.row, self.lying(), self.rules, self.bid or 0)
        return {self.row: max(self.sums) if self.row == "Yap-yap" and self.sums else score}


class PlussGo:
    bid = None

    def __init__(self, row, rules):
        self.row, self.rules, self.dice, self.taken, self.throws = row, rules, {}, [], 0

    def allows(self, verb, words):
        loose = EVERY_PLACE - set(self.taken)
        picking = (self.throws, len(self.taken)) in [(1, 0), (2, 2), (3, 3)]
        if verb == "aside":
            places = {int(word) - 1 for word in words}
            return picking and places <= loose and len(places) == (1 if self.taken else 2)
        if verb == "throw":
            faces, floor = thrown(words)
            return not picking and self.throws < 4 and set(faces) == loose and not floor
        return verb == "score" and self.throws == 4

    def play(self, verb, words):
        if verb == "aside":
            self.taken += [int(word) - 1 for word in words]
        else:
            faces, _ = thrown(words)
            self.dice |= faces
            self.throws += 1
            self.taken += list(faces) if self.throws == 4 else []

    def value(self):
        a, b, c, d, e = ([self.dice[place] for place in self.taken] + [0] * 5)[:5]
        return self.rules.get("start", 0) + a + b - c + d - e

    def cells(self):
        if "target" not in self.rules:
            return {self.row: self.value()}
        return {self.row: {0: 3, 1: 2, 2: 1}.get(abs(self.value() - self.rules["target"]), 0)}


@dataclass
class Person:
    name: str
    level: str = "show"
    computer: bool = False
    left: bool = False
    played: int = 0
    rows: dict = field(default_factory=dict)
    owes: int | None = None
    """The right answer to a sum that is still open."""
    misses: int = 0
    added_up: bool = False

    def total(self):
        counted = set(self.rows) - set(UPPER) if "Summa" in self.rows else self.rows
        return sum(self.rows[row] for row in counted)


class Umpire:
    """Follows a game from its record's JSON, one move at a time."""

    def __init__(self, data):
        self.game, self.rules = data["game"], data["rules"]
        self.real_dice, self.own_totals = data.get("real_dice"), data.get("own_totals")
        self.people = [
            Person(each["name"], each.get("level", "show"), "computer" in each)
            for each in data["players"]
        ]
        self.order = list(range(len(self.people)))
        self.rows = ROWS[self.rules.get("half", "both")]
        self.rounds = len(self.rows) if self.game == "crazy" else self.rules.get("rounds", 5)
        self.next_turn()

    @property
    def present(self):
        return [self.people[seat] for seat in self.order if not self.people[seat].left]

    def next_turn(self):
        """Whoever has played least is next; after the last round, whoever has yet to add up."""
        self.who = who = min(self.present, key=lambda person: person.played)
        if who.played < self.rounds and self.game == "crazy":
            self.go = CrazyGo(
                self.rows[who.played], self.rules, self.real_dice and not who.computer
            )
        elif who.played < self.rounds:
            self.go = PlussGo(str(who.played + 1), self.rules)
        else:
            adding = (each for each in self.present if not (each.computer or each.added_up))
            self.go, self.who = None, next(adding, None) if self.own_totals else None
            if self.who:
                self.who.owes = self.who.total()

    def last_round_if_finished(self):
        return max(self.who.played + 1, *(person.played for person in self.present))

    def allows(self, text):
        verb, *words = text.split()
        if self.who is None:
            return False
        if verb in ("rename", "leave", "level") and not 1 <= int(words[0]) <= len(self.people):
            return False
        match verb:
            case "rename":
                return True
            case "leave":
                return not self.people[int(words[0]) - 1].left and len(self.present) > 1
            case "answer" | "reveal":
                return self.who.owes is not None
            case _ if self.go is None:
                return False
            case "join":
                return True
            case "level":
                return self.game != "crazy" or any(each.level != "show" for each in self.people)
            case "order":
                return sorted(map(int, words)) == list(range(1, len(self.people) + 1))
            case "finish":
                return self.last_round_if_finished() < self.rounds
        return self.who.owes is None and bool(self.go.allows(verb, words))

    def play(self, text):
        verb, *words = text.split()
        match verb:
            case "rename":
                self.people[int(words[0]) - 1].name = words[1]
            case "level":
                self.people[int(words[0]) - 1].level = words[1]
            case "finish":
                self.rounds = self.last_round_if_finished()
            case "join" | "leave" | "order":
                self.reseat(verb, words)
            case "answer" | "reveal":
                self.answer(words)
            case "score":
                self.score()
            case _:
                self.go.play(verb, words)
                self.ask(verb)

    def reseat(self, verb, words):
        if verb == "join":
            levels = {each.level for each in self.people if not each.computer}
            self.order.append(len(self.people))
            self.people.append(Person(words[0], levels.pop() if len(levels) == 1 else "show"))
        elif verb == "leave":
            self.people[int(words[0]) - 1].left = True
        else:
            self.order = [int(word) - 1 for word in words]
        if self.who.left or not (self.go and (self.go.dice or self.go.bid)):
            self.next_turn()

    def ask(self, verb):
        who, go = self.who, self.go
        if who.computer or who.level == "show":
            return
        if self.game == "crazy":
            who.owes = go.sum_to_do() if verb == "stop" else None
        elif go.throws == 4 or (verb == "aside" and who.level != "head"):
            who.owes = go.value()

    def answer(self, words):
        who = self.who
        who.misses += 1
        if not words or int(words[0]) == who.owes or who.misses == 2:
            who.owes, who.misses = None, 0
            if self.go is None:
                who.added_up = True
                self.next_turn()

    def score(self):
        rows = self.who.rows
        rows |= self.go.cells() | self.bid_by(self.who)
        if self.go.row == "Thup":
            rows["Summa"] = sum(rows.values())
            rows["Snurr"] = int("".join(reversed(str(rows["Summa"]))))
        self.who.played += 1
        self.next_turn()

    def bid_by(self, person):
        return {"Kashlitz": self.go.bid} if person is self.who and self.go and self.go.bid else {}

    def sheet(self):
        columns = [
            {
                "name": each.name,
                "rows": each.rows | self.bid_by(each),
                "total": each.total() + sum(self.bid_by(each).values()),
            }
            | ({"left": True} if each.left else {})
            for each in (self.people[seat] for seat in self.order)
        ]
        pick = min if self.rules.get("winner") == "lowest" else max
        best = pick(each.total() for each in self.present)
        winners = [each.name for each in self.present if each.total() == best and not self.who]
        return {"game": self.game, "finished": not self.who, "players": columns, "winners": winners}
