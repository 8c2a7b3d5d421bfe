"""A made-up class, written in each of the shapes that teachers' lists have."""

import io
import random
import zipfile
from dataclasses import dataclass
from types import SimpleNamespace

import openpyxl

FIELDS = "given family name pupil password user guardian role teacher aide note group school form"
LANGUAGES = {
    "sv": "Förnamn|Efternamn|Namn|Elev|Lösenord|Användarnamn|Vårdnadshavare|Roll|Lärare|Resurs|"
    "Stöd|Grupp|Skola|Klass",
    "nb": "Fornavn|Etternavn|Navn|Elev|Passord|Brukernavn|Foresatt|Rolle|Kontaktlærer|Assistent|"
    "Tiltak|Gruppe|Skole|Klasse",
    "da": "Fornavn|Efternavn|Navn|Elev|Adgangskode|Unilogin|Forælder|Rolle|Lærer|Pædagog|"
    "Bemærkning|Hold|Skole|Klasse",
    "fi": "Etunimi|Sukunimi|Nimi|Oppilas|Salasana|Käyttäjätunnus|Huoltaja|Rooli|Opettaja|Avustaja|"
    "Tuki|Ryhmä|Koulu|Luokka",
    "en": "First name|Surname|Full name|Student|Password|Username|Guardian|Role|Teacher|Aide|Needs|"
    "Group|School|Class",
}
GIVEN = "Björn|Märta|Sølvi|Väinö|Ingrid|Mikkel|Aino|Poppy|Emil|Frida|Ole Martin|Zoë|Signe|Eetu"
FAMILY = "Hansen|Mäkinen|Sæther|Lundgren|Nørgaard|O'Neill|von Essen|Virtanen|Holm|Ås|Okafor|Smith"
RARE_GIVEN = "Thandiwe|Xiu|Ngozi|Bereket|Oyelaran|Quynh|Tsegay|Wanjiru|Keoni|Zuhal"
RARE_FAMILY = "Mbeki|Zhou|Adeyemi|Woldu|Pham|Kariuki|Rahimi|Gebru|Qureshi|Tekle"
EITHER = "Ali|Hassan|Thomas|Daniel|Mohamed|James|Osman|Martin"
SECRETS = "Regnbue|Kanelbulle|Jordgubbe|Mansikka|Dolphin|Snøfnugg|Lakrids|Fjäril|Pancake|Kissa"
REMARKS = "laktosfri|nøtteallergi|går tidlig|Vegetar|nut allergy|gluteeniton|Hentes av mormor"
ADULTS = ["Gunilla Wikstedt", "Torstein Myrvold", "Pirkko Heinonen"]
NOT_NAMES = {word for text in (SECRETS, REMARKS) for word in text.replace("|", " ").split()}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


@dataclass
class Shape:
    """The means to write one list. `pupils` is what it must give."""

    dice: random.Random
    words: SimpleNamespace
    pupils: list

    @property
    def names(self):
        return [f"{given} {family}".strip() for given, family in self.pupils]

    def pick(self, words):
        return self.dice.choice(words.split("|"))

    def some(self, words, count):
        return self.dice.sample(words.split("|"), count)

    def add(self, *pupils):
        for pupil in pupils:
            self.pupils.insert(self.dice.randint(0, len(self.pupils)), pupil)

    def given_only(self):
        self.pupils = [(given, "") for given, _ in self.pupils]

    def text(self, lines):
        end = self.dice.choice(["\n", "\r\n"])
        return (end.join(lines) + end).encode(self.dice.choice(ENCODINGS))

    def csv(self, rows, sign=None):
        sign = sign or self.dice.choice(",;\t")
        return self.text(sign.join(f'"{c}"' if sign in c else c for c in row) for row in rows)

    def mixed(self, rows):
        """With the columns in any order."""
        order = self.dice.sample(range(len(rows[0])), len(rows[0]))
        return [[row[at] for at in order] for row in rows]

    def with_passwords(self):
        rows = [(*pupil, self.pick(SECRETS)) for pupil in self.pupils]
        return self.mixed([(self.words.given, self.words.family, self.words.password), *rows])


def xlsx(rows, title="1", hidden=()):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.title = title
    for row in rows:
        book.active.append([cell or None for cell in row])
    for line in hidden:
        book.active.row_dimensions[line].hidden = True
    book.save(data)
    return data.getvalue()


def zipped(**parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def ods(rows, hidden=(), last=""):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f'<table:table-row table:visibility="{"filter" if line in hidden else "visible"}">'
        f"{''.join(map(cell.format, row))}</table:table-row>"
        for line, row in enumerate(rows, 1)
    )
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="1">{body}{last}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    parts = {"content.xml": content, "META-INF/manifest.xml": "<manifest/>"}
    return zipped(mimetype="application/vnd.oasis.opendocument.spreadsheet", **parts)


def docx(rows, lines=()):
    def paragraphs(text):
        run = "<w:p><w:r><w:t>{}</w:t></w:r><w:r><w:t>{}</w:t></w:r></w:p>"
        return "".join(run.format(line[:2], line[2:]) for line in text.split("\n"))

    cells = ("".join(f"<w:tc>{paragraphs(cell)}</w:tc>" for cell in row) for row in rows)
    table = "".join(f"<w:tr>{each}</w:tr>" for each in cells)
    return word_file(f"{''.join(map(paragraphs, lines))}<w:tbl>{table}</w:tbl>")


def word_file(body):
    spaces = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    spaces += ' xmlns:v="urn:schemas-microsoft-com:vml"'
    document = f"<w:document {spaces}><w:body>{body}</w:body></w:document>"
    return zipped(**{"word/document.xml": document})


SHAPES = {}
MAY_ASK = set()


def shape(write):
    SHAPES[write.__name__] = write
    return write


def doubtful(write):
    MAY_ASK.add(write.__name__)
    return shape(write)


def written(kind, language, seed):
    """The list as bytes, and the names in it."""
    dice = random.Random(f"{kind} {language} {seed}")
    words = dict(zip(FIELDS.split(), LANGUAGES[language].split("|"), strict=True))
    it = Shape(dice, SimpleNamespace(**words), [])
    given = it.some(GIVEN, dice.randint(5, 8)) + it.some(RARE_GIVEN, 2)
    family = it.some(FAMILY, len(given) - 2) + it.some(RARE_FAMILY, 2)
    it.add(*zip(given, family, strict=True))
    return SHAPES[kind](it), it.names


@shape
def adult_named_in_a_note(it):
    w = it.words
    rows = [(*each, it.dice.choice(["", "", w.aide, w.teacher])) for each in it.pupils]
    return xlsx(it.mixed([(w.given, w.family, w.note), *rows]))


@shape
def canvas_gradebook(it):
    rows = [
        (f"{f}, {g}", f"7{n}", f"s{n}@x.no", "3C", "4.00") for n, (g, f) in enumerate(it.pupils)
    ]
    top = [("Student", "ID", "SIS Login ID", "Section", "Quiz (12)")]
    top += [("", "", "", "", "Manual Posting"), ("    Points Possible", "", "", "", "5.00")]
    return it.csv([*top, *rows, (it.pick("Student, Test|Testelev"), "99", "f00d", "3C", "")])


@doubtful
def class_in_two_blocks(it):
    w, half = it.words, (len(it.pupils) + 1) // 2
    apart = it.dice.random() < 0.5
    cells = [*(it.pupils if apart else zip(it.names)), ("",) * (1 + apart)]
    rows = [(*cells[at], "", *cells[half + at]) for at in range(half)]
    top = (w.given, w.family) if apart else (w.name,)
    return xlsx([(*top, "", *top)] * it.dice.randint(0, 1) + rows)


@shape
def double_family_name_before_comma(it):
    it.add(("Nasra", "Omar Abdi"), ("Inés", "Marta Ruiz"))
    top = it.dice.choice([f"{it.words.family}, {it.words.given}", it.words.name])
    return it.csv(it.mixed([(top, it.words.form), *((f"{f}, {g}", "4B") for g, f in it.pupils)]))


@doubtful
def family_name_first_unmarked(it):
    it.pupils = list(zip(it.some(RARE_GIVEN, 7), it.some(RARE_FAMILY, 7), strict=True))
    return it.text(f"{family} {given}" for given, family in it.pupils)


@doubtful
def family_names_that_are_given_names(it):
    it.pupils = list(zip(it.some(RARE_GIVEN, 6), it.some(EITHER, 6), strict=True))
    return it.text(it.names)


@doubtful
def filtered_workbook(it):
    rows = [(it.words.name, it.words.form), *((name, "1A") for name in it.names)]
    rows[2:2] = [("Siri ProjectorWindow", "5B"), ("Melker Hed", "5B")]
    return it.dice.choice([xlsx, ods])(it.mixed(rows), hidden=[3, 4])


@shape
def first_pupil_looks_like_heading(it):
    it.given_only()
    it.pupils.insert(0, (it.pick("Åge|Mor|Mentor|Kon|Page|Far|Nova|Dag"), ""))
    return it.text(it.names)


@shape
def google_classroom_grades(it):
    top = [(it.words.family, it.words.given, "Email Address", "Plus")]
    top += [(it.pick("Date|Datum|Dato"), "", "", "3 Sep"), (it.pick("Points|Poeng"), "", "", "9")]
    return it.csv(top + [(f, g, f"e{n}@x.se", "7") for n, (g, f) in enumerate(it.pupils)])


@shape
def google_workspace_users(it):
    top = [
        f"{each} [Required]" for each in ("First Name", "Last Name", "Password", "Org Unit Path")
    ]
    top.append("New Primary Email [UPLOAD ONLY]")
    return it.csv(it.mixed([top, *((*p, it.pick(SECRETS), "/Elever", "") for p in it.pupils)]))


@shape
def groups_on_lines(it):
    if it.dice.random() < 0.5:
        it.given_only()
    labels = it.dice.choice(
        [[f"{it.words.group} {n}" for n in "1234"], ["Blå", "Gul", "Rød", "Vit"]]
    )
    last = it.pick(", | og | och | and ")
    groups = [it.names[:3], it.names[3:5], it.names[5:]]
    lines = (f"{', '.join(each[:-1])}{last}{each[-1]}" for each in groups)
    return it.text(f"{label}: {line}" for label, line in zip(labels, lines, strict=False))


@shape
def last_lines_without_the_tab(it):
    mark, tabbed = it.pick("{}.|{})|{}|•"), it.dice.randint(3, 6)
    return it.text(
        mark.format(n) + ("\t" if n <= tabbed else " ") + name for n, name in enumerate(it.names, 1)
    )


@shape
def libreoffice_sheet(it):
    return ods([("Klasslista 2A",), *it.with_passwords()])


@doubtful
def mac_roman(it):
    it.add((it.pick("Sören|Pål|Jørgen|Päivi"), "Lie"))
    return "\r".join([it.words.name, *it.names]).encode("mac_roman")


@doubtful
def ms_dos(it):
    it.add((it.pick("Sören|Pål|Jørgen|Päivi"), "Lie"))
    return "\r\n".join(map(";".join, it.with_passwords())).encode("cp850")


@shape
def narrow_gap_before_password(it):
    rows = [(it.words.name, it.words.password), *((name, it.pick(SECRETS)) for name in it.names)]
    rows = it.mixed(rows)
    width = max(len(rows[0][0]) + 2, max(len(row[0]) for row in rows) + it.dice.randint(0, 2))
    return it.text(f"{left.ljust(width - 1)} {right}" for left, right in rows)


@shape
def one_pupil_with_two_guardian_rows(it):
    rows = [(name, f"u{n}x", f"Kim {name.split()[-1]}") for n, name in enumerate(it.names)]
    rows.insert(3, (*rows[2][:2], ADULTS[0]))
    return it.csv(it.mixed([(it.words.pupil, it.words.user, it.words.guardian), *rows]))


@shape
def other_cells_look_like_headings(it):
    w = it.words
    rows = [(name, f"Bakken {w.school}", f"{w.group} {it.pick('A|B')}") for name in it.names]
    return it.csv(it.mixed([(w.name, w.school, w.group), *rows]))


@shape
def remark_after_comma(it):
    lines = it.names
    for at in it.dice.sample(range(len(lines)), it.dice.randint(1, 5)):
        lines[at] += f", {it.pick(REMARKS)}"
    return it.text(lines)


@shape
def role_column(it):
    w = it.words
    rows = [(name, w.pupil, "2A") for name in it.names]
    for adult, role in zip(ADULTS, (w.teacher, w.guardian, "Kurator"), strict=True):
        rows.insert(it.dice.randint(0, len(rows)), (adult, role, "2A"))
    return it.csv(it.mixed([(w.name, w.role, w.form), *rows]))


def _with_role_words(it):
    it.add(("Mor", "Katz"), ("Ngozi", "Staff"), ("Xiu", "Klassen"), ("Mentor", "Gashi"))
    it.add(("Keoni", "Parent"), ("Far", "Child"), ("Zuhal", "Eskola"), ("Ida", "Lærum"))


@shape
def role_word_names_in_columns(it):
    _with_role_words(it)
    return it.csv(it.mixed([(it.words.given, it.words.family), *it.pupils]))


@shape
def role_word_names_typed(it):
    _with_role_words(it)
    return it.text(it.names)


@shape
def school_data_sync_users(it):
    people = [(*each, "student") for each in it.pupils]
    people[1:1] = [(*ADULTS[0].split(), "proctor"), (*ADULTS[1].split(), "administrator")]
    top = ("sourcedId", "orgSourcedIds", "givenName", "familyName", "role", "password")
    rows = [(f"9{n}", "10", *each, it.pick(SECRETS)) for n, each in enumerate(people)]
    return it.csv(it.mixed([top, *rows]))


@shape
def sheet_named_contacts(it):
    rows = [(name, ADULTS[0], "000 01") for name in it.names]
    rows = it.mixed([(it.words.pupil, it.words.guardian, "Tlf"), *rows])
    return xlsx(rows, it.pick(f"Contacts|Foresatte|{it.words.guardian}"))


@shape
def stray_space_before_password(it):
    lines = list(map(",".join, it.with_passwords()))
    for at in it.dice.sample(range(1, len(lines)), it.dice.randint(1, 6)):
        lines[at] = ", ".join(lines[at].rsplit(",", 1))
    return it.text(lines)


@shape
def teams_attendance(it):
    host, guest = it.pick("Organizer Presenter|Organisatör Deltagare|Arrangør Deltaker").split()
    people = [(ADULTS[0], host), *((name, guest) for name in it.names)]
    rows = [(name, "9:00", f"p{n}@x.fi", role) for n, (name, role) in enumerate(people)]
    lines = [("1. Sammandrag",), ("Mötesrubrik", "Matte"), ("Starttid", "9:00"), ()]
    lines += [("2. Deltagare",), (it.words.name, "First Join", "E-post", it.words.role), *rows, ()]
    lines += [("3. Aktiviteter i mötet",), (it.words.name, "Join Time", "E-post", it.words.role)]
    return it.csv([*lines, *rows, rows[2]], "\t")


@shape
def textedit_rich_text(it):
    cells = (r"\trowd " + r"\cell ".join(row) + r"\cell\row " for row in it.with_passwords())
    body = it.dice.choice([r"\par ".join(it.names), "".join(cells)])
    escaped = "".join(each if each.isascii() else rf"\'{ord(each):x}" for each in body)
    return (r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fcharset0 Arial;}}\f0 " + escaped + "}").encode()


@doubtful
def three_names_on_a_line(it):
    it.pupils = [(given, "") for given, _ in it.pupils if " " not in given][: it.dice.randint(3, 5)]
    return it.text([" ".join(it.names)])


@doubtful
def two_columns_either_way(it):
    it.pupils = list(zip(it.some(RARE_GIVEN, 6), it.some(EITHER, 6), strict=True))
    return it.csv(it.mixed(it.pupils))


@shape
def word_table(it):
    return docx(it.with_passwords(), [f"{it.words.form} 3B", f"{it.words.teacher}: {ADULTS[0]}"])
