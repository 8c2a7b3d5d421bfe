"""Made-up lists as Swedish and Norwegian teachers get them: mails, Word files and exports."""
# ruff: noqa: E501

from tests.class_lists import ods, word_file, xlsx

SWEDES = [
    *(("Signe", "Wallander"), ("Yonas", "Berhane"), ("Nike", "Åkerblom"), ("Otis", "Fröjd")),
    *(("Hawa", "Jama"), ("Lo", "Stenmark Hed"), ("Carl-Johan", "de Geer"), ("Ritaj", "Alkhatib")),
    *(("Ebba", "Näslund"), ("Melwin", "Kask"), ("Minh Anh", "Pham"), ("Ture", "Öhrn")),
]
NORWEGIANS = [
    *(("Oda", "Fjellheim"), ("Kajus", "Petrauskas"), ("Live Marie", "Røed"), ("Tallak", "Øye")),
    *(("Sumeya", "Farah"), ("Håkon", "Bø Nilsen"), ("Eir", "Tveit"), ("Wiktoria", "Mazur")),
    *(("Jon-Olav", "Skaar"), ("Åsne", "Kvamme"), ("Rayan", "Akhtar"), ("Ylva", "Grønli")),
]
SV, NO = ([f"{g} {f}" for g, f in pupils] for pupils in (SWEDES, NORWEGIANS))
SV_GIVEN, NO_GIVEN = ([g for g, _ in pupils] for pupils in (SWEDES, NORWEGIANS))
RARE = [
    ("Thandiwe", "Mbeki"),
    ("Xiu", "Zhou"),
    ("Ngozi", "Adeyemi"),
    ("Bereket", "Woldu"),
    ("Quynh", "Tekle"),
    ("Keoni", "Rahimi"),
    ("Zuhal", "Qureshi"),
]
UNCOMMON = [f"{g} {f}" for g, f in RARE]
PARENTS = [
    "Ulrika",
    "Petter",
    "Monica",
    "Geir",
    "Sahra",
    "Anders",
    "Hege",
    "Omar",
    "Lena",
    "Stian",
    "Linh",
    "Roger",
]


def lines(pupils, pattern="{g} {f}", start=1):
    return "\n".join(
        pattern.format(
            n=n, g=g, f=f, F=f.upper(), p=PARENTS[n % 12], tel=f"900 00 0{n:02}", d=f"{n:02}"
        )
        for n, (g, f) in enumerate(pupils, start)
    )


def sv(pattern="{g} {f}", start=0, stop=12):
    return lines(SWEDES[start:stop], pattern, start + 1)


def no(pattern="{g} {f}", start=0, stop=12):
    return lines(NORWEGIANS[start:stop], pattern, start + 1)


def cells(text):
    return [line.split("|") for line in text.split("\n")]


def paragraphs(text):
    return "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in text.split("\n"))


def table(text):
    """In `text`, a cell "<" is merged with the one to its left, and "^" with the one above."""
    rows, body = cells(text), ""
    for at, row in enumerate(rows):
        body += "<w:tr>"
        for column, cell in enumerate(row):
            span = '<w:gridSpan w:val="2"/>' * (row[column + 1 : column + 2] == ["<"])
            below = rows[at + 1][column : column + 1] if at + 1 < len(rows) else []
            merge = (
                "<w:vMerge/>" if cell == "^" else '<w:vMerge w:val="restart"/>' * (below == ["^"])
            )
            content = paragraphs(cell.strip("^").replace("¶", "\n"))
            body += f"<w:tc><w:tcPr>{span}{merge}</w:tcPr>{content}</w:tc>" * (cell != "<")
        body += "</w:tr>"
    return f"<w:tbl>{body}</w:tbl>"


CLEAR = {
    "mail with initials": (f"Hej!\n\nHär är eleverna i din nya klass.\n\n{sv()}\n\n/Annika", SV),
    "mail without gaps": (f"Hei Marit\nHer er lista:\n{no()}\nHilsen Trude", NO),
    "mail from a phone": (f"{sv('{g}')}\n\nSkickat från min iPhone", SV_GIVEN),
    "mail of given names": (
        f"Hei igjen,\n\nDisse skal være med på fredag:\n{no('{g}')}\n\nTakk for hjelpen!\nBente",
        NO_GIVEN,
    ),
    "forwarded mail": (
        "Från: Annika Rosén <annika@skola.example>\nSkickat: den 14 augusti 2026 09:12\n"
        f"Till: Jonas Ek <jonas@skola.example>\nÄmne: VB: Klasslista\n\nHej Jonas,\n\nSe nedan.\n\n{sv()}\n\n"
        "Vänliga hälsningar\n\nAnnika Rosén\nBiträdande rektor F-3\nTallbackens skola\nTel 010-000 00 00",
        SV,
    ),
    "double-spaced mail": (
        f"Hei alle sammen!\nVedlagt følger navnene på 3. trinn.\n{no()}\nMed vennlig hilsen\nTrude Moen\nKonsulent\nBjørkelia skole".replace(
            "\n", "\n\n"
        ),
        NO,
    ),
    "quoted mail": (
        "Tack!\n\n> Hej,\n> här kommer namnen\n>\n" + sv("> {g} {f}") + "\n>\n> Mvh Annika",
        SV,
    ),
    "mail with a disclaimer": (
        f"God morgen\n\n{no('- {g} {f}')}\n\nTrude Moen\nSekretær | Bjørkelia skole\nTlf: 900 00 000\n\n"
        "Denne e-posten kan inneholde taushetsbelagt informasjon, og er kun ment for mottakeren.",
        NO,
    ),
    "mail with a table": (
        "Hej Jonas,\n\nHär kommer listan, säg till om något är fel.\n\nFörnamn\tEfternamn\tFritids\n"
        + sv("{g}\t{f}\tJa")
        + "\n\nAllt gott\nAnnika Rosén",
        SV,
    ),
    "mail with a table without headings": (
        "Hei!\n\nHer er elevene dine.\n\n" + no("{f}\t{g}\t{d}.03.2018") + "\n\nMvh\nTrude Moen",
        NO,
    ),
    "mail with names in a sentence": (
        f"Hej Jonas!\n\nI din grupp går: {', '.join(SV_GIVEN[:-1])} och Ture.\n\nHälsningar Annika",
        SV_GIVEN,
    ),
    "mail with a latecomer": (
        f"Hej!\n\n{sv(stop=11)}\n\nEfter höstlovet börjar också:\nTure Öhrn\n\nMvh\nAnnika",
        SV,
    ),
    "mail with a postscript": (
        f"Hei Marit,\n\n{no('{g} {f}')}\n\nKlem fra Trude\n\nPS. Oda og Eir er kusiner",
        NO,
    ),
    "mail with a dashed signature": (
        f"Tjena Jonas\n\n{sv('{f}, {g}')}\n\n--\nAnnika Rosén\nSpeciallärare\nwww.skola.example",
        SV,
    ),
    "footnote": (sv().replace("Fröjd", "Fröjd*") + "\n\n* Får inte vara med på bild", SV),
    "notes about pupils": (
        f"Klasseliste 3A høsten 2026\n\n{no()}\n\nOda Fjellheim slutter til jul.\nHusk innesko!",
        NO,
    ),
    "girls and boys": (f"Tjejer\n{sv(stop=6)}\n\nKillar\n{sv(start=6)}", SV),
    "reading groups": (
        f"Lesegrupper uke 36\n\nRevene\n{no(stop=4)}\n\nUglene\n{no(start=4, stop=8)}\n\nHarene\n{no(start=8)}",
        NO,
    ),
    "pairs": (
        "Lärpar v. 38\n\n" + "\n\n".join(sv("{g}", n, n + 2) for n in range(0, 12, 2)),
        SV_GIVEN,
    ),
    "class with a nickname": (f"Nyckelpigan HT26\nMentor: Jonas Ek\n{sv()}", SV),
    "teachers on top": (
        f"3B\nKontaktlærere: Marit Lund og Geir Aune\nAssistent: Siv Holt\n\n{no('{n}. {g} {f}')}\n\nOppdatert 17.08.26",
        NO,
    ),
    "staff below": (f"{sv()}\n\nPersonal i klassen:\nJonas Ek\nSara Lind, fritids", SV),
    "birthdays": ("Bursdager i 2A\n\n" + no("{g} {n}. mars"), NO_GIVEN),
    "capital family names": (
        "Åk 2 Tallbacken\n" + sv("{F}, {g}"),
        [f"{g} {f.upper()}" for g, f in SWEDES],
    ),
    "guardians after a dash": ("Telefonkedja 2B\n\n" + sv("{g} {f} – {p} {tel}"), SV),
    "pasted from a pdf": (
        "Bjørkelia skole Side 1 av 1\nElevliste 2026/2027\nNr Navn Født\n"
        + no("{n} {f}, {g} {d}.04.2018")
        + "\nAntall elever: 12\nVisma Flyt Skole 17.08.2026 10:14",
        NO,
    ),
    "pasted from a web page": ("Mina klasser\nKlass 2B\nElever (12)\n" + sv() + "\nVisa fler", SV),
    "recipients": ("; ".join(f'"{name}" <e{n}@skole.example>' for n, name in enumerate(NO)), NO),
    "export with one class": (
        "Klass;Efternamn;Förnamn;Personnummer;Kön;Årskurs\n" + sv("2B;{f};{g};201803{d}-0000;F;2"),
        SV,
    ),
    "export of a mixed-age class": (
        "Namn;Klass;Årskurs\n" + sv("{f}, {g};1-2A;1", stop=6) + "\n" + sv("{f}, {g};1-2A;2", 6),
        SV,
    ),
    "export with contacts": (
        "Elevnavn;Basisgruppe;Målform;Foresatt 1;Mobil foresatt 1\n"
        + no("{f}, {g};3A;Bokmål;{p} {f};{tel}"),
        NO,
    ),
    "export of accounts": (
        "displayName,userPrincipalName,department,jobTitle\n"
        + no("{g} {f},e{n}@skole.example,3A,Elev")
        + "\nMarit Lund,ml@skole.example,3A,Lærer",
        NO,
    ),
    "workbook with a footer": (
        xlsx(
            cells(
                "Tallbackens skola\nKlasslista 2B|||Läsår 26/27\n\nNr|Namn|Adress|Telefon\n"
                + sv("{n}|{g} {f}|Ekvägen {n}B|{tel}")
                + "\n\n|Listan får inte spridas\n|Annika Rosén, expeditionen"
            )
        ),
        SV,
    ),
    "workbook for attendance": (
        xlsx(
            cells(
                "Fravær uke 35\n|Man|Tir|Ons|Tor|Fre\n"
                + no("{g} {f}|x||x||")
                + "\nTil stede|12||12"
            )
        ),
        NO,
    ),
    "workbook of results": (
        ods(
            cells(
                "Diagnos 1 taluppfattning\n\nElev|Uppg 1|Uppg 2|Summa\n"
                + sv("{g}|2|3|5")
                + "\nSnitt|2|3|5"
            )
        ),
        SV_GIVEN,
    ),
    "word letter": (
        word_file(
            paragraphs(
                f"Velkommen til 1. trinn!\n\nKjære foresatte\n\nDisse barna skal gå i klasse 1B:\n\n{no()}\n\nVi gleder oss til å se dere.\n\nMarit Lund\nkontaktlærer"
            )
        ),
        NO,
    ),
    "word table with merged pupils": (
        word_file(
            paragraphs("Kontaktlista 2B")
            + table("Elev|Vårdnadshavare|Telefon\n" + sv("{g} {f}|{p} {f}|{tel}\n^|Kim {f}|{tel}"))
        ),
        SV,
    ),
    "word table with two heading rows": (
        word_file(
            table(
                "Foresatt|<|Elev|<\nFornavn|Etternavn|Fornavn|Etternavn\n" + no("{p}|{f}|{g}|{f}")
            )
        ),
        NO,
    ),
    "word table with a title row": (
        word_file(
            table("Klass 2B – Tallbacken|<\n" + sv("{n}|{g} {f}"))
            + paragraphs("Vid frågor kontakta Annika Rosén")
        ),
        SV,
    ),
    "word table and a staff table": (
        word_file(
            table("Namn|Född\n" + sv("{g} {f}|{n}/3"))
            + paragraphs("\nPersonal")
            + table("Namn|Roll\nJonas Ek|Lärare\nSara Lind|Fritidspedagog")
        ),
        SV,
    ),
    "word text box": (
        word_file(
            paragraphs("Vår klasse")
            + f"<w:p><w:r><w:pict><v:shape><v:textbox><w:txbxContent>{paragraphs(no())}</w:txbxContent></v:textbox></v:shape></w:pict></w:r></w:p>"
        ),
        NO,
    ),
    "word tracked move": (
        word_file(
            "<w:p><w:moveFrom><w:r><w:t>Ture Öhrn</w:t></w:r></w:moveFrom></w:p>"
            + paragraphs(sv(stop=11))
            + "<w:p><w:moveTo><w:r><w:t>Ture Öhrn</w:t></w:r></w:moveTo></w:p>"
        ),
        SV,
    ),
    "text message": (f"Hej här kommer barnen\n{sv('{g}')}\nHa det bra / Annika", SV_GIVEN),
    "teams chat": (f"[09:14] Trude Moen\nHer er navnene du spurte om 😊\n{no()}", NO),
    "mail with thanks and name": (
        f"Hei,\n\nUnder finner du elevene i 4C:\n\n{no('{n}. {g} {f}')}\n\nPå forhånd takk!\n\nTrude Moen",
        NO,
    ),
    "mail with a reply below": (
        f"Här!\n\n{sv()}\n\nAnnika\n\nDen 12 aug. 2026 kl. 10:02 skrev Jonas Ek <j@skola.example>:\n> Kan du skicka listan?\n> Jonas",
        SV,
    ),
    "mail with english signature": (
        f"Hej Jonas\n{sv()}\n\nMed vänlig hälsning / Best regards\nAnnika Rosén\nUtbildningsförvaltningen\nNorrby Kommun\nBox 12, 123 45 Norrby",
        SV,
    ),
    "mail to no one": (
        f"Oppdatert liste følger\n\n{no('{f}, {g}')}\n\nTrude Moen\nAvdelingsleder 1.-4. trinn",
        NO,
    ),
    "mail with tab numbers": (
        "Hej på dig!\n\nKlassen ser ut så här:\n"
        + sv("{n}.\t{g} {f}")
        + "\n\nVi ses på måndag.\nAnnika",
        SV,
    ),
    "mail with semicolon recipients": (
        f"Fra: Trude Moen\nTil: Marit Lund; Geir Aune; Siv Holt\nEmne: liste\n\n{no()}\n\nTrude",
        NO,
    ),
    "uncommon first and last": (
        "\n".join([UNCOMMON[0], *SV, UNCOMMON[1]]),
        [UNCOMMON[0], *SV, UNCOMMON[1]],
    ),
    "mail with names in a sentence and no colon": (
        f"Hej!\nI min grupp går {', '.join(SV_GIVEN[:-1])} och Ture.\nKram\nLotta",
        SV_GIVEN,
    ),
    "mail that ends with thanks": (f"Hej Eva\n{sv('{g}')}\nTack på förhand\nLotta", SV_GIVEN),
    "text copied from a PDF": (
        "Björkskolan Klasslista\nNamn Född Adress\n" + sv("{f}, {g} 1801{d} Storgatan {n}"),
        SV,
    ),
    "uncommon class": ("Klass 1C\n\nFörnamn Efternamn\n" + "\n".join(UNCOMMON), UNCOMMON),
    "one without family name": (sv() + "\nMohamed", [*SV, "Mohamed"]),
    "late pupil after a gap": (no(stop=11) + "\n\nYlva Grønli", NO),
    "late pupil with a note": (no(stop=11) + "\nYlva Grønli (begynner uke 40)", NO),
    "late pupil under label": (
        "Klass 2B\n" + sv("{n}. {g} {f}", stop=11) + "\n\nNy elev:\nTure Öhrn",
        SV,
    ),
    "tables of two": (
        "\n\n".join(f"Bord {n // 2 + 1}\n" + sv("{g} {f}", n, n + 2) for n in range(0, 12, 2)),
        SV,
    ),
    "colour groups": (
        "\n".join(
            f"{c}:\n" + no("{g}", n, n + 3)
            for c, n in zip(["Rød", "Blå", "Gul", "Grønn"], range(0, 12, 3), strict=False)
        ),
        NO_GIVEN,
    ),
    "half classes": (f"Halvklass A\n{sv(stop=6)}\n\nHalvklass B\n{sv(start=6)}", SV),
    "given names with initials": (
        "Emma B\nEmma K.\nLo\nNike\nOtis\nAli H",
        ["Emma B", "Emma K.", "Lo", "Nike", "Otis", "Ali H"],
    ),
    "small letters": (no().lower(), [n.lower() for n in NO]),
    "capitals": ("KLASSLISTA ÅK 3\n\n" + sv().upper(), [n.upper() for n in SV]),
    "two pages": (
        "Klasse 3A\nNavn;Født\n"
        + no("{g} {f};2018", stop=7)
        + "\nSide 1 av 2\n\nKlasse 3A\nNavn;Født\n"
        + no("{g} {f};2018", 7)
        + "\nSide 2 av 2",
        NO,
    ),
    "from another class": ("Klass 2B\n" + sv().replace("Kask", "Kask (från 2A)"), SV),
    "seats": (
        "Namn;Plats\n" + "\n".join(f"{n};{i // 2 + 1}{'AB'[i % 2]}" for i, n in enumerate(SV)),
        SV,
    ),
    "earlier class": (
        "Namn;Klass;Tidigare klass\n" + sv("{g} {f};4A;3A", stop=6) + "\n" + sv("{g} {f};4A;3B", 6),
        SV,
    ),
    "flats": (
        "Navn;Adresse\n" + no("{g} {f};Lia 2B", stop=6) + "\n" + no("{g} {f};Bakken 4A", 6),
        NO,
    ),
    "export with preamble": (
        "Skola24 Elevrapport\nEnhet:;Tallbackens skola\nGrupp:;2B\nUtskriven av:;Annika Rosén\n\nEfternamn;Förnamn;Personnr\n"
        + sv("{f};{g};1803{d}-0000")
        + "\n\nAntal: 12",
        SV,
    ),
    "export with empty last cells": (
        "Elev;Modersmål\n" + sv("{g} {f};svenska", stop=11) + "\nMinh Pham;",
        [*SV[:11], "Minh Pham"],
    ),
    "workbook with legend": (
        xlsx(
            cells(
                "SFO-liste 2. trinn\n\nNavn|Plass|Går selv\n"
                + no("{g} {f}|100 %|ja")
                + "\n\nGul markering = allergi\nRød = hentes alltid"
            )
        ),
        NO,
    ),
    "workbook with teacher below": (
        xlsx(
            cells("Förnamn|Efternamn|Telefon\n" + sv("{g}|{f}|{tel}") + "\n\nMentor|Jonas Ek|070")
        ),
        SV,
    ),
    "workbook with lone adult": (
        xlsx(cells("Nr|Navn\n" + no("{n}|{g} {f}") + "\n\n|Marit Lund")),
        NO,
    ),
    "word weekly letter": (
        word_file(
            paragraphs(
                "Veckobrev v. 34\nNu har terminen börjat och vi har lärt känna varandra.\nVåra elever"
            )
            + table(sv("{g} {f}"))
            + paragraphs("Trevlig helg önskar\nJonas och Sara")
        ),
        SV,
    ),
    "word table guardians in cell": (
        word_file(table("Elev|Foresatte\n" + no("{g} {f}|{p} {f}¶Kim {f}¶Lia {n}"))),
        NO,
    ),
    "word name with birth date below": (
        word_file(
            table(
                "Namn|Vårdnadshavare\n" + sv("{g} {f}¶18-03-{d}¶Ekvägen {n}|{p} {f}¶Kim {f}¶{tel}")
            )
        ),
        SV,
    ),
    "word title and table": (
        word_file(paragraphs("Måkene\nSkoleåret 2026/27") + table(no("{g}|{f}"))),
        NO,
    ),
    "loose hyphens in columns": (
        "Fornavn;Etternavn\nJon - Olav;Skaar\nOda;Berg - Olsen\nEir;Tveit\nYlva;Grønli\nKajus;Lie",
        ["Jon-Olav Skaar", "Oda Berg-Olsen", "Eir Tveit", "Ylva Grønli", "Kajus Lie"],
    ),
    "dash remarks": (
        sv()
        .replace("Fröjd", "Fröjd - Glutenfritt")
        .replace("Kask", "Kask - Anna Kask")
        .replace("Näslund", "Näslund - Taxi"),
        SV,
    ),
    "given names and parents": (
        no("{g}").replace("Oda", "Oda - Hege henter").replace("Ylva", "Ylva - SFO"),
        NO_GIVEN,
    ),
}
"""Each list, and the names that it must give."""
DOUBTFUL = {
    *("pasted from a pdf", "pasted from a web page", "reading groups", "workbook for attendance"),
    *("mail to no one", "teams chat", "word title and table", "workbook with teacher below"),
}
"""Those of them that may be a question."""

TWO_CLASSES = {
    "in a mail": (
        f"Hej!\n\nSå här blev klasserna.\n\n1A\n{sv(stop=6)}\n\n1B\n{sv(start=6)}\n\nMvh Annika",
        SV,
    ),
    "with their teachers": (
        f"Klasse 3A (Marit)\n{no(stop=6)}\nKlasse 3B (Geir)\n{no(start=6)}",
        NO,
    ),
    "by name": (f"Klass Ekorren\n{sv('{g}', stop=6)}\n\nKlass Räven\n{sv('{g}', 6)}", SV_GIVEN),
    "in a column": (
        "Etternavn;Fornavn;Klasse\n" + no("{f};{g};3A", stop=6) + "\n" + no("{f};{g};3B", 6),
        NO,
    ),
    "after each name": (sv("{g} {f} 2a", stop=6) + "\n" + sv("{g} {f} 2b", 6), SV),
    "in merged cells": (
        word_file(
            table(
                "Klass|Namn\n2A|" + sv("^|{g} {f}", stop=6)[2:] + "\n2B|" + sv("^|{g} {f}", 6)[2:]
            )
        ),
        SV,
    ),
    "in two word tables": (
        word_file(
            paragraphs("2. trinn, gruppe A")
            + table("Nr|Navn\n" + no("{n}|{g} {f}", stop=6))
            + paragraphs("2. trinn, gruppe B")
            + table("Nr|Navn\n" + no("{n}|{g} {f}", 6))
        ),
        NO,
    ),
    "by year": (
        xlsx(cells("Navn|Trinn\n" + no("{g} {f}|2", stop=6) + "\n" + no("{g} {f}|3", 6))),
        NO,
    ),
    "f classes": (f"Förskoleklass Solen\n{sv(stop=6)}\n\nFörskoleklass Månen\n{sv(start=6)}", SV),
    "colon": (f"4a:\n{no('{g}', stop=6)}\n\n4b:\n{no('{g}', 6)}", NO_GIVEN),
    "on lines": (f"2A: {', '.join(SV_GIVEN[:6])}\n2B: {', '.join(SV_GIVEN[6:])}", SV_GIVEN),
    "group column": (
        "Grupp,Förnamn,Efternamn\n" + sv("TAL-2A,{g},{f}", stop=6) + "\n" + sv("TAL-2B,{g},{f}", 6),
        SV,
    ),
    "no headings": (no("3A\t{g} {f}", stop=6) + "\n" + no("3B\t{g} {f}", 6), NO),
    "title in first column": (
        xlsx(cells("Klass|Namn\n2A\n" + sv("|{g} {f}", stop=6) + "\n2B\n" + sv("|{g} {f}", 6))),
        SV,
    ),
    "years": (f"Åk 1\n{sv(stop=6)}\n\nÅk 2\n{sv(start=6)}", SV),
}
"""Each list, and its names. The first six are one class, and the rest another."""
