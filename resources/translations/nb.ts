<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO" sourcelanguage="en">
  <context>
    <name>QPlatformTheme</name>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Avbryt</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Åpne</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Lagre</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Lukk</translation>
    </message>
    <message>
      <source>&amp;Yes</source>
      <translation>&amp;Ja</translation>
    </message>
    <message>
      <source>&amp;No</source>
      <translation>&amp;Nei</translation>
    </message>
  </context>
  <context>
    <name>QLineEdit</name>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Angre</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Gjør om</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Klipp &amp;ut</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Kopier</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Lim inn</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Slett</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Merk alt</translation>
    </message>
  </context>
  <context>
    <name>QWidgetTextControl</name>
    <message>
      <source>&amp;Undo</source>
      <translation>&amp;Angre</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Gjør om</translation>
    </message>
    <message>
      <source>Cu&amp;t</source>
      <translation>Klipp &amp;ut</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Kopier</translation>
    </message>
    <message>
      <source>&amp;Paste</source>
      <translation>&amp;Lim inn</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Slett</translation>
    </message>
    <message>
      <source>Select All</source>
      <translation>Merk alt</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>Look in:</source>
      <translation>Se i:</translation>
    </message>
    <message>
      <source>&amp;Look in:</source>
      <translation>&amp;Se i:</translation>
    </message>
    <message>
      <source>File &amp;name:</source>
      <translation>Fil&amp;navn:</translation>
    </message>
    <message>
      <source>Files of type:</source>
      <translation>Filtype:</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>Fil&amp;type:</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>Å&amp;pne</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Lagre</translation>
    </message>
    <message>
      <source>&amp;Choose</source>
      <translation>&amp;Velg</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Tilbake</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>Fram</translation>
    </message>
    <message>
      <source>Parent Directory</source>
      <translation>Mappen over</translation>
    </message>
    <message>
      <source>Create New Folder</source>
      <translation>Lag ny mappe</translation>
    </message>
    <message>
      <source>New Folder</source>
      <translation>Ny mappe</translation>
    </message>
    <message>
      <source>&amp;New Folder</source>
      <translation>&amp;Ny mappe</translation>
    </message>
    <message>
      <source>List View</source>
      <translation>Liste</translation>
    </message>
    <message>
      <source>Detail View</source>
      <translation>Detaljer</translation>
    </message>
    <message>
      <source>&amp;Rename</source>
      <translation>&amp;Gi nytt navn</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>&amp;Slett</translation>
    </message>
    <message>
      <source>Show &amp;hidden files</source>
      <translation>Vis s&amp;kjulte filer</translation>
    </message>
    <message>
      <source>%1 already exists.
Do you want to replace it?</source>
      <translation>%1 finnes allerede.
Vil du erstatte den?</translation>
    </message>
    <message>
      <source>%1
File not found.
Please verify the correct file name was given.</source>
      <translation>%1
Fant ikke filen.
Sjekk at navnet er riktig.</translation>
    </message>
  </context>
  <context>
    <name>QFileSystemModel</name>
    <message>
      <source>Name</source>
      <translation>Navn</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Størrelse</translation>
    </message>
    <message>
      <source>Type</source>
      <translation>Type</translation>
    </message>
    <message>
      <source>Date Modified</source>
      <translation>Endret</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>Datamaskin</translation>
    </message>
  </context>
  <context>
    <name>QAbstractFileIconProvider</name>
    <message>
      <source>Folder</source>
      <translation>Mappe</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Fil</translation>
    </message>
  </context>
  <context>
    <name>QPrintDialog</name>
    <message>
      <source>Print</source>
      <translation>Skriv ut</translation>
    </message>
    <message>
      <source>&amp;Print</source>
      <translation>&amp;Skriv ut</translation>
    </message>
    <message>
      <source>&amp;Options &gt;&gt;</source>
      <translation>&amp;Valg &gt;&gt;</translation>
    </message>
    <message>
      <source>&amp;Options &lt;&lt;</source>
      <translation>&amp;Valg &lt;&lt;</translation>
    </message>
    <message>
      <source>Print to File (PDF)</source>
      <translation>Skriv til fil (PDF)</translation>
    </message>
    <message>
      <source>Local file</source>
      <translation>Lokal fil</translation>
    </message>
    <message>
      <source>Write PDF file</source>
      <translation>Lag en PDF-fil</translation>
    </message>
  </context>
  <context>
    <name>QPrintWidget</name>
    <message>
      <source>Printer</source>
      <translation>Skriver</translation>
    </message>
    <message>
      <source>&amp;Name:</source>
      <translation>&amp;Navn:</translation>
    </message>
    <message>
      <source>P&amp;roperties</source>
      <translation>&amp;Egenskaper</translation>
    </message>
    <message>
      <source>Location:</source>
      <translation>Sted:</translation>
    </message>
    <message>
      <source>Type:</source>
      <translation>Type:</translation>
    </message>
    <message>
      <source>Output &amp;file:</source>
      <translation>&amp;Fil:</translation>
    </message>
  </context>
  <context>
    <name>Omkast</name>
    <message>
      <source>1-2-3-4-5 gives 15. 2-3-4-5-6 gives 20.</source>
      <translation>1-2-3-4-5 gir 15. 2-3-4-5-6 gir 20.</translation>
    </message>
    <message>
      <source>10 or less gives 20 points, more gives −20.</source>
      <translation>Høyst 10 gir 20 poeng, mer gir −20.</translation>
    </message>
    <message>
      <source>1–5: keep or pick that die.</source>
      <translation>1–5: behold eller velg den terningen.</translation>
    </message>
    <message>
      <source>A damaged game</source>
      <translation>Et skadet spill</translation>
    </message>
    <message>
      <source>A dot for each game. The line is the mean of the last five.</source>
      <translation>En prikk for hvert spill. Linjen er snittet av de fem siste.</translation>
    </message>
    <message>
      <source>A five at the end spoils Bwap</source>
      <translation>En femmer til slutt ødelegger Bwap</translation>
    </message>
    <message>
      <source>A five in a reroll spoils Bwap too</source>
      <translation>Også en femmer i omkast ødelegger Bwap</translation>
    </message>
    <message>
      <source>A latecomer</source>
      <translation>Legg til en spiller</translation>
    </message>
    <message>
      <source>A level for each</source>
      <translation>Eget nivå for hver enkelt</translation>
    </message>
    <message>
      <source>A personal best: {who}!</source>
      <translation>Personlig rekord: {who}!</translation>
    </message>
    <message>
      <source>A reroll showed a {face}</source>
      <translation>Et omkast viste en {face}-er</translation>
    </message>
    <message>
      <source>A round can end below zero. After five rounds, the highest total wins.</source>
      <translation>En runde kan ende under null. Etter fem runder vinner den som har mest.</translation>
    </message>
    <message>
      <source>A straight: {points}</source>
      <translation>Straight: {points}</translation>
    </message>
    <message>
      <source>A tie! {names} win.</source>
      <translation>Uavgjort! {names} vinner.</translation>
    </message>
    <message>
      <source>A turn is four throws. Each time you set dice aside, they go into your sum.</source>
      <translation>En tur er fire kast. Terningene du legger til side, havner i regnestykket ditt.</translation>
    </message>
    <message>
      <source>A workbook with the scores as numbers.</source>
      <translation>En arbeidsbok med poengene som tall.</translation>
    </message>
    <message>
      <source>About Omkast</source>
      <translation>Om Omkast</translation>
    </message>
    <message>
      <source>Above zero again!</source>
      <translation>Over null igjen!</translation>
    </message>
    <message>
      <source>Add a computer</source>
      <translation>Legg til en datamaskin</translation>
    </message>
    <message>
      <source>Add a player</source>
      <translation>Legg til en spiller</translation>
    </message>
    <message>
      <source>Add the pupil</source>
      <translation>Legg til eleven</translation>
    </message>
    <message>
      <source>Add up all five dice.</source>
      <translation>Legg sammen alle fem terningene.</translation>
    </message>
    <message>
      <source>Add up everything but the twos.</source>
      <translation>Legg sammen alt unntatt toerne.</translation>
    </message>
    <message>
      <source>Add up the fours.</source>
      <translation>Legg sammen firerne.</translation>
    </message>
    <message>
      <source>Add up the sides that face down.</source>
      <translation>Legg sammen sidene som vender ned.</translation>
    </message>
    <message>
      <source>Add up your rounds!</source>
      <translation>Legg sammen rundene dine!</translation>
    </message>
    <message>
      <source>Adding</source>
      <translation>Addisjon</translation>
    </message>
    <message>
      <source>Ahead – level – behind</source>
      <translation>Seire – uavgjort – tap</translation>
    </message>
    <message>
      <source>Aim for {bid}!</source>
      <translation>Sikt på {bid}!</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alle filer</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Alle spill</translation>
    </message>
    <message>
      <source>All sums</source>
      <translation>I alt</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Svar</translation>
    </message>
    <message>
      <source>Answer key for sheet {number}</source>
      <translation>Fasit til ark {number}</translation>
    </message>
    <message>
      <source>Answers {sum} with {answer}</source>
      <translation>Svarer {answer} på {sum}</translation>
    </message>
    <message>
      <source>Are the dice fair?</source>
      <translation>Er terningene rettferdige?</translation>
    </message>
    <message>
      <source>At the table</source>
      <translation>Ved bordet</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Tilbake</translation>
    </message>
    <message>
      <source>Back to the start</source>
      <translation>Til startsiden</translation>
    </message>
    <message>
      <source>Back up everything…</source>
      <translation>Sikkerhetskopier alt…</translation>
    </message>
    <message>
      <source>Back up…</source>
      <translation>Ta sikkerhetskopi…</translation>
    </message>
    <message>
      <source>Backing up</source>
      <translation>Tar sikkerhetskopi</translation>
    </message>
    <message>
      <source>Below zero</source>
      <translation>Under null</translation>
    </message>
    <message>
      <source>Below zero, like a winter’s day!</source>
      <translation>Under null, som om vinteren!</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>Best</translation>
    </message>
    <message>
      <source>Best (lowest)</source>
      <translation>Best (lavest)</translation>
    </message>
    <message>
      <source>Best round: {who}, {score}</source>
      <translation>Beste runde: {who}, {score}</translation>
    </message>
    <message>
      <source>Best straight: {who}, {run}</source>
      <translation>Fineste straight: {who}, {run}</translation>
    </message>
    <message>
      <source>Best with 2 to 6. For teams, see Classroom.</source>
      <translation>Passer best for 2 til 6. Lag finner du under Klasserom.</translation>
    </message>
    <message>
      <source>Better: {choice}</source>
      <translation>Bedre: {choice}</translation>
    </message>
    <message>
      <source>Bid 5 to 30 before you throw. Kashlitz gets the bid; Ztilhsak gets it once more, or minus it.</source>
      <translation>By 5 til 30 før du kaster. Budet skrives på Kashlitz. På Ztilhsak får du det en gang til, eller like mye i minus.</translation>
    </message>
    <message>
      <source>Bid {amount}</source>
      <translation>By {amount}</translation>
    </message>
    <message>
      <source>Bid {bid}.</source>
      <translation>By {bid}.</translation>
    </message>
    <message>
      <source>Bids {amount}</source>
      <translation>Byr {amount}</translation>
    </message>
    <message>
      <source>Biggest swing for {name}: {where}, from {before} to {after}.</source>
      <translation>Største endring for {name}: {where}, fra {before} til {after}.</translation>
    </message>
    <message>
      <source>Blank the projector</source>
      <translation>Slukk projektorbildet</translation>
    </message>
    <message>
      <source>Blindfold off!</source>
      <translation>Av med bindet!</translation>
    </message>
    <message>
      <source>Blindfold on!</source>
      <translation>Bind for øynene!</translation>
    </message>
    <message>
      <source>Boldest bid that came in: {who}, {bid}</source>
      <translation>Modigste bud som satt: {who}, {bid}</translation>
    </message>
    <message>
      <source>Both games</source>
      <translation>Begge spillene</translation>
    </message>
    <message>
      <source>Call your sum!</source>
      <translation>Gjett summen din!</translation>
    </message>
    <message>
      <source>Calm game: no scenes or countdowns</source>
      <translation>Rolig spill: ingen scener eller nedtellinger</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Avbryt</translation>
    </message>
    <message>
      <source>Caught by a {face}: {points}</source>
      <translation>En {face}-er ødela det: {points}</translation>
    </message>
    <message>
      <source>Chance lab</source>
      <translation>Sjanselaben</translation>
    </message>
    <message>
      <source>Chance to win</source>
      <translation>Sjanse til å vinne</translation>
    </message>
    <message>
      <source>Chance to win (an estimate)</source>
      <translation>Sjanse til å vinne (anslag)</translation>
    </message>
    <message>
      <source>Chant “Whomp-whomp-whomp”!</source>
      <translation>Rop «Whomp-whomp-whomp»!</translation>
    </message>
    <message>
      <source>Chin on the table!</source>
      <translation>Haka i bordet!</translation>
    </message>
    <message>
      <source>Choices</source>
      <translation>Valg</translation>
    </message>
    <message>
      <source>Choose a backup</source>
      <translation>Velg en sikkerhetskopi</translation>
    </message>
    <message>
      <source>Chosen: {choice}</source>
      <translation>Valgte: {choice}</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Klasse</translation>
    </message>
    <message>
      <source>Class list</source>
      <translation>Klasseliste</translation>
    </message>
    <message>
      <source>Class lists</source>
      <translation>Klasselister</translation>
    </message>
    <message>
      <source>Classroom</source>
      <translation>Klasserom</translation>
    </message>
    <message>
      <source>Click the dice that you want to keep</source>
      <translation>Klikk på terningene du vil beholde</translation>
    </message>
    <message>
      <source>Column {numbers}</source>
      <translation>Kolonne {numbers}</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>Maskinen</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Fortsett</translation>
    </message>
    <message>
      <source>Correct earlier dice</source>
      <translation>Rett tidligere terninger</translation>
    </message>
    <message>
      <source>Correct earlier dice…</source>
      <translation>Rett tidligere terninger…</translation>
    </message>
    <message>
      <source>Correct the dice</source>
      <translation>Rett terningene</translation>
    </message>
    <message>
      <source>Crazy needs a reroll</source>
      <translation>Crazy krever omkast</translation>
    </message>
    <message>
      <source>Crazy needs no reroll</source>
      <translation>Crazy krever ikke omkast</translation>
    </message>
    <message>
      <source>Crossing ten</source>
      <translation>Tier­overgang</translation>
    </message>
    <message>
      <source>Ctrl+Z: undo. T: hint. F10: the menu. F11: full screen.</source>
      <translation>Ctrl+Z: angre. T: tips. F10: menyen. F11: fullskjerm.</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Mørkt</translation>
    </message>
    <message>
      <source>Deal again</source>
      <translation>Trekk på nytt</translation>
    </message>
    <message>
      <source>Deepest dive: {who}, {score}</source>
      <translation>Dypeste dykk: {who}, {score}</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Slett</translation>
    </message>
    <message>
      <source>Delete the class {name}, with its pupils and all its games? This cannot be undone.</source>
      <translation>Vil du slette klassen {name}, med elevene og alle spillene? Dette kan ikke angres.</translation>
    </message>
    <message>
      <source>Delete the class…</source>
      <translation>Slett klassen…</translation>
    </message>
    <message>
      <source>Delete the game from {when}? It cannot be undone.</source>
      <translation>Vil du slette spillet fra {when}? Det kan ikke angres.</translation>
    </message>
    <message>
      <source>Delete {name}</source>
      <translation>Slett {name}</translation>
    </message>
    <message>
      <source>Delete {name}? The name and the answers go from every game of the class, and a nameless column stays. This cannot be undone.</source>
      <translation>Vil du slette {name}? Navnet og svarene forsvinner fra alle klassens spill, og en navnløs kolonne blir igjen. Dette kan ikke angres.</translation>
    </message>
    <message>
      <source>Did a reroll show a {face}?</source>
      <translation>Kom det en {face}-er i et omkast?</translation>
    </message>
    <message>
      <source>Die {place}</source>
      <translation>Terning {place}</translation>
    </message>
    <message>
      <source>Die {place}: {face}</source>
      <translation>Terning {place}: {face}</translation>
    </message>
    <message>
      <source>Different sheets</source>
      <translation>Ulike ark</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Ferdig</translation>
    </message>
    <message>
      <source>Drag a name to move it.</source>
      <translation>Dra et navn for å flytte det.</translation>
    </message>
    <message>
      <source>Each answer stays hidden until you reveal it.</source>
      <translation>Hvert svar er skjult til du viser det.</translation>
    </message>
    <message>
      <source>Each one on the table gives 1 point.</source>
      <translation>Hver ener på bordet gir 1 poeng.</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Lett</translation>
    </message>
    <message>
      <source>Edit the class</source>
      <translation>Endre klassen</translation>
    </message>
    <message>
      <source>Ended after round {round}</source>
      <translation>Sluttet etter runde {round}</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message>
      <source>Enter the best of the three throws.</source>
      <translation>Tast inn det beste av de tre kastene.</translation>
    </message>
    <message>
      <source>Enter the dice that lie on the table.</source>
      <translation>Tast inn terningene som ligger på bordet.</translation>
    </message>
    <message>
      <source>Enter: write the score.</source>
      <translation>Enter: skriv inn poengene.</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>Visk ut</translation>
    </message>
    <message>
      <source>Every face is inside the band. The dice look fair.</source>
      <translation>Alle søylene ender inne i båndet. Terningene ser rettferdige ut.</translation>
    </message>
    <message>
      <source>Every throw in every saved game counts, but not dice typed in at the end of a turn: those were chosen.</source>
      <translation>Alle kast i alle lagrede spill teller, men ikke terninger som skrives inn på slutten av en tur: de er jo valgt ut.</translation>
    </message>
    <message>
      <source>Every throw, to open in Omkast.</source>
      <translation>Hvert kast, til å åpne i Omkast.</translation>
    </message>
    <message>
      <source>Everyone’s level</source>
      <translation>Nivå for alle</translation>
    </message>
    <message>
      <source>Exact chance: average {mean}</source>
      <translation>Beregnet sjanse: i snitt {mean}</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>Forventet</translation>
    </message>
    <message>
      <source>Expected is what perfect play gives on average. Luck is what the dice did to that. Choices is what other moves than the best ones cost, on average.</source>
      <translation>Forventet er det perfekt spill gir i snitt. Flaks er det terningene ga eller tok. Valg er det det kostet i snitt å ikke velge det beste.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Eksporter</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Eksporter…</translation>
    </message>
    <message>
      <source>Fair dice never come out quite even. 19 times in 20, all six bars end inside the band.</source>
      <translation>Det blir aldri helt jevnt, selv ikke med rettferdige terninger. 19 av 20 ganger ender alle de seks søylene inne i båndet.</translation>
    </message>
    <message>
      <source>Fair dice show each face from {low} to {high} times.</source>
      <translation>Rettferdige terninger viser hver side mellom {low} og {high} ganger.</translation>
    </message>
    <message>
      <source>Family name</source>
      <translation>Etternavn</translation>
    </message>
    <message>
      <source>Fewer points now, but better for Snurr.</source>
      <translation>Færre poeng nå, men bedre for Snurr.</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Fil</translation>
    </message>
    <message>
      <source>Find a player</source>
      <translation>Finn en spiller</translation>
    </message>
    <message>
      <source>Finish a game, and the records begin here.</source>
      <translation>Spill ferdig et spill, så begynner rekordene å samle seg her.</translation>
    </message>
    <message>
      <source>Finish after this round</source>
      <translation>Avslutt etter denne runden</translation>
    </message>
    <message>
      <source>First, a proper yodel!</source>
      <translation>Jodle først, så det høres!</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>Følg systemet</translation>
    </message>
    <message>
      <source>For any spreadsheet program.</source>
      <translation>For alle regnearkprogrammer.</translation>
    </message>
    <message>
      <source>For five players, with each row’s rule.</source>
      <translation>For fem spillere, med regelen for hver rad.</translation>
    </message>
    <message>
      <source>For the teacher</source>
      <translation>For læreren</translation>
    </message>
    <message>
      <source>From 0 to 10</source>
      <translation>Fra 0 til 10</translation>
    </message>
    <message>
      <source>From {low} to {high}</source>
      <translation>Fra {low} til {high}</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Fullskjerm</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spill</translation>
    </message>
    <message>
      <source>Game by game</source>
      <translation>Spill for spill</translation>
    </message>
    <message>
      <source>Game {number}</source>
      <translation>Spill {number}</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Spill</translation>
    </message>
    <message>
      <source>Given name</source>
      <translation>Fornavn</translation>
    </message>
    <message>
      <source>Going through the game…</source>
      <translation>Går gjennom spillet…</translation>
    </message>
    <message>
      <source>Good to know</source>
      <translation>Greit å vite</translation>
    </message>
    <message>
      <source>Green felt</source>
      <translation>Grønn filt</translation>
    </message>
    <message>
      <source>Has left</source>
      <translation>Har gått</translation>
    </message>
    <message>
      <source>Head to head</source>
      <translation>Innbyrdes oppgjør</translation>
    </message>
    <message>
      <source>Here today</source>
      <translation>Her i dag</translation>
    </message>
    <message>
      <source>Hide the rankings</source>
      <translation>Skjul plasseringene</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Høy kontrast</translation>
    </message>
    <message>
      <source>Highest total wins</source>
      <translation>Høyest sum vinner</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Tips</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historikk</translation>
    </message>
    <message>
      <source>Hit your bid exactly, or lose it again.</source>
      <translation>Treff budet ditt, ellers blir det minus.</translation>
    </message>
    <message>
      <source>House rules</source>
      <translation>Husregler</translation>
    </message>
    <message>
      <source>House rules: {rules}</source>
      <translation>Husregler: {rules}</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>Slik spiller vi</translation>
    </message>
    <message>
      <source>How well the computer plays</source>
      <translation>Hvor godt datamaskinen spiller</translation>
    </message>
    <message>
      <source>Hurry up</source>
      <translation>Skynd deg</translation>
    </message>
    <message>
      <source>I have yodelled</source>
      <translation>Jeg har jodlet</translation>
    </message>
    <message>
      <source>In class</source>
      <translation>I klassen</translation>
    </message>
    <message>
      <source>In teams</source>
      <translation>I lag</translation>
    </message>
    <message>
      <source>In the head</source>
      <translation>I hodet</translation>
    </message>
    <message>
      <source>In the long run, throwing again does not pay.</source>
      <translation>I lengden lønner det seg ikke å kaste på nytt.</translation>
    </message>
    <message>
      <source>It also uses NumPy (BSD), openpyxl (MIT) and platformdirs (MIT).</source>
      <translation>Det bruker også NumPy (BSD), openpyxl (MIT) og platformdirs (MIT).</translation>
    </message>
    <message>
      <source>It cannot get any better!</source>
      <translation>Bedre kan det ikke bli!</translation>
    </message>
    <message>
      <source>It is minus now, so small is best.</source>
      <translation>Nå er det minus, så små tall er best.</translation>
    </message>
    <message>
      <source>It is plus now, so big is best.</source>
      <translation>Nå er det pluss, så store tall er best.</translation>
    </message>
    <message>
      <source>It uses Qt {version} and Qt for Python, © The Qt Company Ltd and other contributors, under the GNU Lesser General Public License, version 3. You may replace those libraries with your own. The licence is at gnu.org/licenses/lgpl-3.0 and the source code at download.qt.io.</source>
      <translation>Det bruker Qt {version} og Qt for Python, © The Qt Company Ltd med flere, under GNU Lesser General Public License, versjon 3. Du kan bytte ut de bibliotekene med dine egne. Lisensen ligger på gnu.org/licenses/lgpl-3.0 og kildekoden på download.qt.io.</translation>
    </message>
    <message>
      <source>Join the game</source>
      <translation>Bli med</translation>
    </message>
    <message>
      <source>Just throw!</source>
      <translation>Bare kast i vei!</translation>
    </message>
    <message>
      <source>Keep the class</source>
      <translation>Lagre klassen</translation>
    </message>
    <message>
      <source>Keep the dice that {name} calls for.</source>
      <translation>Behold terningene som {name} ber om.</translation>
    </message>
    <message>
      <source>Keep {dice}.</source>
      <translation>Behold det som lyser: {dice}.</translation>
    </message>
    <message>
      <source>Keep {dice}. Throw the floor die too.</source>
      <translation>Behold {dice}. Kast gulvterningen også.</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>Beholdes</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Taster</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Språk</translation>
    </message>
    <message>
      <source>Large text</source>
      <translation>Stor tekst</translation>
    </message>
    <message>
      <source>Latest</source>
      <translation>Siste</translation>
    </message>
    <message>
      <source>Lay up die {number}</source>
      <translation>Legg opp terning {number}</translation>
    </message>
    <message>
      <source>Leaves the game</source>
      <translation>Ta ut av spillet</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Tid</translation>
    </message>
    <message>
      <source>Less movement</source>
      <translation>Mindre bevegelse</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Lyst</translation>
    </message>
    <message>
      <source>Looks</source>
      <translation>Utseende</translation>
    </message>
    <message>
      <source>Lowest total wins</source>
      <translation>Lavest sum vinner</translation>
    </message>
    <message>
      <source>Lowest wins, so add as little as you can.</source>
      <translation>Lavest vinner, så legg til så lite du kan.</translation>
    </message>
    <message>
      <source>Lowest wins, so take away as much as you can.</source>
      <translation>Lavest vinner, så trekk fra så mye du kan.</translation>
    </message>
    <message>
      <source>Luck</source>
      <translation>Flaks</translation>
    </message>
    <message>
      <source>Luck or skill?</source>
      <translation>Flaks eller dyktighet?</translation>
    </message>
    <message>
      <source>Luckiest Snurr: {who}, {summa} to {snurr}</source>
      <translation>Mest flaks i Snurr: {who}, {summa} ble {snurr}</translation>
    </message>
    <message>
      <source>May Spel’s floor die be thrown again?</source>
      <translation>Kan gulvterningen i Spel kastes på nytt?</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Snitt</translation>
    </message>
    <message>
      <source>Menu</source>
      <translation>Meny</translation>
    </message>
    <message>
      <source>Minus</source>
      <translation>Minus</translation>
    </message>
    <message>
      <source>Missed most often</source>
      <translation>Oftest feil</translation>
    </message>
    <message>
      <source>Mixed</source>
      <translation>Blandet</translation>
    </message>
    <message>
      <source>More choices</source>
      <translation>Flere valg</translation>
    </message>
    <message>
      <source>Most often: {points}</source>
      <translation>Oftest: {points}</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>Trekk</translation>
    </message>
    <message>
      <source>Move here</source>
      <translation>Flytt hit</translation>
    </message>
    <message>
      <source>Move {name} earlier</source>
      <translation>Flytt {name} tidligere</translation>
    </message>
    <message>
      <source>Move {name} later</source>
      <translation>Flytt {name} senere</translation>
    </message>
    <message>
      <source>Must you reroll on the last row, Crazy?</source>
      <translation>Må man kaste på nytt i siste rad, Crazy?</translation>
    </message>
    <message>
      <source>My class</source>
      <translation>Klassen min</translation>
    </message>
    <message>
      <source>My eyes are shut</source>
      <translation>Øynene er lukket</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Navn</translation>
    </message>
    <message>
      <source>Name of the class</source>
      <translation>Navn på klassen</translation>
    </message>
    <message>
      <source>New class</source>
      <translation>Ny klasse</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>Nytt spill</translation>
    </message>
    <message>
      <source>New pupil</source>
      <translation>Ny elev</translation>
    </message>
    <message>
      <source>New sums</source>
      <translation>Nye regnestykker</translation>
    </message>
    <message>
      <source>Next experiment</source>
      <translation>Neste eksperiment</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>Neste tur</translation>
    </message>
    <message>
      <source>Next, we add.</source>
      <translation>Nå skal vi legge til.</translation>
    </message>
    <message>
      <source>Next, we take away.</source>
      <translation>Nå skal vi trekke fra.</translation>
    </message>
    <message>
      <source>Next: {name}</source>
      <translation>Neste: {name}</translation>
    </message>
    <message>
      <source>No answers yet</source>
      <translation>Ingen svar ennå</translation>
    </message>
    <message>
      <source>No dice have been thrown yet.</source>
      <translation>Ingen terninger er kastet ennå.</translation>
    </message>
    <message>
      <source>No fibbing under the blindfold</source>
      <translation>Ingen får narre den som har bind for øynene</translation>
    </message>
    <message>
      <source>No games against anyone yet.</source>
      <translation>Ingen spill mot andre ennå.</translation>
    </message>
    <message>
      <source>No games found.</source>
      <translation>Fant ingen spill.</translation>
    </message>
    <message>
      <source>No mistakes to show. Well played!</source>
      <translation>Ingen tabber å vise. Godt spilt!</translation>
    </message>
    <message>
      <source>No peeking! One die at a time.</source>
      <translation>Ikke kikk! Én terning om gangen.</translation>
    </message>
    <message>
      <source>No straight: {points}</source>
      <translation>Ingen straight: {points}</translation>
    </message>
    <message>
      <source>No throws left</source>
      <translation>Ingen kast igjen</translation>
    </message>
    <message>
      <source>No {faces}: {points}</source>
      <translation>Ingen {faces}: {points}</translation>
    </message>
    <message>
      <source>No, there was none</source>
      <translation>Nei, det kom ingen</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Middels</translation>
    </message>
    <message>
      <source>Nose on the table!</source>
      <translation>Nesa i bordet!</translation>
    </message>
    <message>
      <source>Nose on the table, yodel, throw blind! A party game from Sweden.</source>
      <translation>Sett nesa i bordet, jodle og kast i blinde! Fra Sverige.</translation>
    </message>
    <message>
      <source>Not everyone gets a turn.</source>
      <translation>Ikke alle får kaste.</translation>
    </message>
    <message>
      <source>Not {guess}. Have another go!</source>
      <translation>Det blir ikke {guess}. Prøv igjen!</translation>
    </message>
    <message>
      <source>Nothing was changed.</source>
      <translation>Ingenting ble endret.</translation>
    </message>
    <message>
      <source>Now: {row}</source>
      <translation>Nå: {row}</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Omkast games</source>
      <translation>Omkast-spill</translation>
    </message>
    <message>
      <source>Omkast is free software under the MIT licence.</source>
      <translation>Omkast er fri programvare under MIT-lisensen.</translation>
    </message>
    <message>
      <source>Omkast never uses the network. Your games stay on this computer.</source>
      <translation>Omkast bruker aldri nettet. Spillene deres blir på denne maskinen.</translation>
    </message>
    <message>
      <source>Omkast works each step out.</source>
      <translation>Omkast regner ut hvert steg.</translation>
    </message>
    <message>
      <source>Omkast’s dice</source>
      <translation>Terningene i Omkast</translation>
    </message>
    <message>
      <source>On paper</source>
      <translation>På papir</translation>
    </message>
    <message>
      <source>On the floor</source>
      <translation>På gulvet</translation>
    </message>
    <message>
      <source>One by one</source>
      <translation>Én og én</translation>
    </message>
    <message>
      <source>One die goes on the floor!</source>
      <translation>Én terning skal i gulvet!</translation>
    </message>
    <message>
      <source>One throw only!</source>
      <translation>Bare ett kast!</translation>
    </message>
    <message>
      <source>Only the pupils’ names are kept, and only on this computer.</source>
      <translation>Bare elevenes navn lagres, og bare på denne maskinen.</translation>
    </message>
    <message>
      <source>Only {faces} count: {points}</source>
      <translation>Bare {faces} teller: {points}</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>Åpne en fil…</translation>
    </message>
    <message>
      <source>Open a game…</source>
      <translation>Åpne et spill…</translation>
    </message>
    <message>
      <source>Open your eyes!</source>
      <translation>Nå kan du se!</translation>
    </message>
    <message>
      <source>Others: tell the truth!</source>
      <translation>Dere andre: snakk sant!</translation>
    </message>
    <message>
      <source>Others: truth or fib?</source>
      <translation>Dere andre: snakk sant eller lur litt!</translation>
    </message>
    <message>
      <source>Outside the band: {faces}. Throw on, and see if it lasts.</source>
      <translation>Utenfor båndet: {faces}. Kast videre og se om det holder seg.</translation>
    </message>
    <message>
      <source>Over {limit} gives 40 points, otherwise 1.</source>
      <translation>Over {limit} gir 40 poeng, ellers 1.</translation>
    </message>
    <message>
      <source>Over {limit}: {points}</source>
      <translation>Over {limit}: {points}</translation>
    </message>
    <message>
      <source>Own total</source>
      <translation>Egen sum</translation>
    </message>
    <message>
      <source>Page Down</source>
      <translation>Page Down</translation>
    </message>
    <message>
      <source>Page {page} of {pages}</source>
      <translation>Side {page} av {pages}</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Papir</translation>
    </message>
    <message>
      <source>Paste or type the names here, or drop a file.</source>
      <translation>Lim inn eller skriv navnene her, eller slipp en fil.</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Perfekt</translation>
    </message>
    <message>
      <source>Pick a die to add.</source>
      <translation>Velg én terning å legge til.</translation>
    </message>
    <message>
      <source>Pick a die to take away.</source>
      <translation>Velg én terning å trekke fra.</translation>
    </message>
    <message>
      <source>Pick dice, add and take away. A sums game from Norway.</source>
      <translation>Velg terninger, legg til og trekk fra. Et regnespill fra Norge.</translation>
    </message>
    <message>
      <source>Pick two dice to add up.</source>
      <translation>Velg to terninger å legge sammen.</translation>
    </message>
    <message numerus="yes">
      <source>Pick {n} dice first</source>
      <translation>
        <numerusform>Velg én terning først</numerusform>
        <numerusform>Velg {n} terninger først</numerusform>
      </translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Plass</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Spill</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Spill igjen</translation>
    </message>
    <message>
      <source>Play in {count} teams</source>
      <translation>Spill i {count} lag</translation>
    </message>
    <message>
      <source>Play {count} rounds, so that everyone gets a turn</source>
      <translation>Spill {count} runder, så alle får kaste</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>Spiller {number}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Spillere</translation>
    </message>
    <message>
      <source>Players…</source>
      <translation>Spillere…</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Øv på</translation>
    </message>
    <message>
      <source>Previous experiment</source>
      <translation>Forrige eksperiment</translation>
    </message>
    <message>
      <source>Previous turn</source>
      <translation>Forrige tur</translation>
    </message>
    <message>
      <source>Print or export</source>
      <translation>Skriv ut eller eksporter</translation>
    </message>
    <message>
      <source>Printed {date}</source>
      <translation>Skrevet ut {date}</translation>
    </message>
    <message>
      <source>Print…</source>
      <translation>Skriv ut…</translation>
    </message>
    <message>
      <source>Projector</source>
      <translation>Projektor</translation>
    </message>
    <message>
      <source>Protocol</source>
      <translation>Poengark</translation>
    </message>
    <message>
      <source>Pupil</source>
      <translation>Elev</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Avslutt</translation>
    </message>
    <message>
      <source>Read the dice and sums aloud</source>
      <translation>Les opp terninger og regnestykker</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>Fjern {name}</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Erstatt</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Rapport</translation>
    </message>
    <message>
      <source>Reroll</source>
      <translation>Kast på nytt</translation>
    </message>
    <message>
      <source>Reroll twice without a five: 25 points.</source>
      <translation>To omkast uten en eneste femmer gir 25.</translation>
    </message>
    <message>
      <source>Reroll twice. No five at the end gives 25.</source>
      <translation>Kast på nytt to ganger. Uten femmere får du 25.</translation>
    </message>
    <message numerus="yes">
      <source>Reroll {n} dice</source>
      <translation>
        <numerusform>Kast {n} terning på nytt</numerusform>
        <numerusform>Kast {n} terninger på nytt</numerusform>
      </translation>
    </message>
    <message>
      <source>Restore a backup…</source>
      <translation>Gjenopprett en sikkerhetskopi…</translation>
    </message>
    <message>
      <source>Restored: {games} and {classes}.</source>
      <translation>Gjenopprettet: {games} og {classes}.</translation>
    </message>
    <message>
      <source>Restore…</source>
      <translation>Gjenopprett…</translation>
    </message>
    <message>
      <source>Restoring</source>
      <translation>Gjenoppretter</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Gjennomgang</translation>
    </message>
    <message>
      <source>Right answer: {answer}</source>
      <translation>Riktig svar: {answer}</translation>
    </message>
    <message>
      <source>Right on the first try. One sum can be of several kinds.</source>
      <translation>Riktig på første forsøk. Ett regnestykke kan høre til flere typer.</translation>
    </message>
    <message>
      <source>Right on {bid}: {points}</source>
      <translation>Midt i blinken på {bid}: {points}</translation>
    </message>
    <message>
      <source>Right!</source>
      <translation>Riktig!</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Runde</translation>
    </message>
    <message>
      <source>Round {n}</source>
      <translation>Runde {n}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Runde {round} av {rounds}</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Runder</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Rad</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>Regler</translation>
    </message>
    <message>
      <source>Save a backup</source>
      <translation>Lagre en sikkerhetskopi</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>Lagre som</translation>
    </message>
    <message>
      <source>Save as CSV…</source>
      <translation>Lagre som CSV…</translation>
    </message>
    <message>
      <source>Save as PDF…</source>
      <translation>Lagre som PDF…</translation>
    </message>
    <message>
      <source>Save as record file…</source>
      <translation>Lagre som spillfil…</translation>
    </message>
    <message>
      <source>Save for Excel…</source>
      <translation>Lagre for Excel…</translation>
    </message>
    <message>
      <source>Saved as “{file}”.</source>
      <translation>Lagret som «{file}».</translation>
    </message>
    <message>
      <source>Saved games</source>
      <translation>Lagrede spill</translation>
    </message>
    <message>
      <source>Score sheet for {game}</source>
      <translation>Poengark for {game}</translation>
    </message>
    <message>
      <source>Screen and sound</source>
      <translation>Bilde og lyd</translation>
    </message>
    <message>
      <source>Search for a player or a game</source>
      <translation>Søk etter en spiller eller et spill</translation>
    </message>
    <message>
      <source>Set aside</source>
      <translation>Legg til side</translation>
    </message>
    <message>
      <source>Sets aside {dice}</source>
      <translation>Legger {dice} til side</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Innstillinger</translation>
    </message>
    <message>
      <source>Sheet number</source>
      <translation>Arknummer</translation>
    </message>
    <message>
      <source>Sheet {number}</source>
      <translation>Ark {number}</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Vis</translation>
    </message>
    <message>
      <source>Show</source>
      <comment>a level</comment>
      <translation>Vis svaret</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Vis meg</translation>
    </message>
    <message>
      <source>Show on the projector</source>
      <translation>Vis på projektoren</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>Vis svaret</translation>
    </message>
    <message>
      <source>Shuffle</source>
      <translation>Stokk rekkefølgen</translation>
    </message>
    <message>
      <source>Shut your eyes and shake!</source>
      <translation>Lukk øynene og rist!</translation>
    </message>
    <message>
      <source>Shut your eyes, {name}!</source>
      <translation>Lukk øynene, {name}!</translation>
    </message>
    <message>
      <source>So says the troll.</source>
      <translation>Det sier trollet.</translation>
    </message>
    <message>
      <source>So says the troll. Is it true?</source>
      <translation>Det sier trollet. Er det sant?</translation>
    </message>
    <message>
      <source>Something went wrong in Omkast. No move has been lost.</source>
      <translation>Noe gikk galt i Omkast. Ingen trekk har gått tapt.</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Lyd</translation>
    </message>
    <message>
      <source>Sound off</source>
      <translation>Lyd av</translation>
    </message>
    <message>
      <source>Space</source>
      <translation>Mellomrom</translation>
    </message>
    <message>
      <source>Space: the next step. It never writes a score.</source>
      <translation>Mellomrom: neste steg. Det skriver aldri inn poeng.</translation>
    </message>
    <message>
      <source>Standard rules</source>
      <translation>Vanlige regler</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Start</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistikk</translation>
    </message>
    <message>
      <source>Stay low!</source>
      <translation>Kast lavt!</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>Bakover</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>Framover</translation>
    </message>
    <message>
      <source>Step through</source>
      <translation>Kast for kast</translation>
    </message>
    <message>
      <source>Stop here.</source>
      <translation>Stopp her.</translation>
    </message>
    <message>
      <source>Subtracting</source>
      <translation>Subtraksjon</translation>
    </message>
    <message>
      <source>Summa with its digits turned round.</source>
      <translation>Summa med sifrene baklengs.</translation>
    </message>
    <message>
      <source>Summa {summa} gives Snurr {snurr}. It works {often}.</source>
      <translation>Summa {summa} gir Snurr {snurr}. Det går {often}.</translation>
    </message>
    <message>
      <source>Summa {summa} turns into {snurr} on Snurr!</source>
      <translation>Summa {summa} blir til {snurr} på Snurr!</translation>
    </message>
    <message>
      <source>Sums are counted in Pluss og minus, at the levels On paper and In the head.</source>
      <translation>Svarene telles i Pluss og minus, på nivåene På papir og I hodet.</translation>
    </message>
    <message>
      <source>Sums that were missed</source>
      <translation>Regnestykker som ble feil</translation>
    </message>
    <message>
      <source>Swap the screens</source>
      <translation>Bytt om på skjermene</translation>
    </message>
    <message>
      <source>Take the rows from the top, one at a time. Everyone plays a row before the next one begins.</source>
      <translation>Ta radene ovenfra, én om gangen. Alle spiller en rad før neste begynner.</translation>
    </message>
    <message>
      <source>Take {dice}.</source>
      <translation>Ta det som lyser: {dice}.</translation>
    </message>
    <message>
      <source>Teacher’s report</source>
      <translation>Lærerrapport</translation>
    </message>
    <message>
      <source>Teams</source>
      <translation>Lag</translation>
    </message>
    <message numerus="yes">
      <source>That gives about {n} points.</source>
      <translation>
        <numerusform>Det gir omtrent {n} poeng.</numerusform>
        <numerusform>Det gir omtrent {n} poeng.</numerusform>
      </translation>
    </message>
    <message>
      <source>The A4 sheet, to send or keep.</source>
      <translation>A4-arket, til å sende eller ta vare på.</translation>
    </message>
    <message>
      <source>The Bears</source>
      <translation>Bjørnene</translation>
    </message>
    <message>
      <source>The Beavers</source>
      <translation>Beverne</translation>
    </message>
    <message>
      <source>The Eagles</source>
      <translation>Ørnene</translation>
    </message>
    <message>
      <source>The Foxes</source>
      <translation>Revene</translation>
    </message>
    <message>
      <source>The Hares</source>
      <translation>Harene</translation>
    </message>
    <message>
      <source>The Moose</source>
      <translation>Elgene</translation>
    </message>
    <message>
      <source>The Otters</source>
      <translation>Oterne</translation>
    </message>
    <message>
      <source>The Owls</source>
      <translation>Uglene</translation>
    </message>
    <message>
      <source>The Seals</source>
      <translation>Selene</translation>
    </message>
    <message>
      <source>The Squirrels</source>
      <translation>Ekornene</translation>
    </message>
    <message>
      <source>The Swedish rule text counts 16 rows from Summa to Crazy. There are 12.</source>
      <translation>Den svenske regelteksten teller 16 rader fra Summa til Crazy. Det er 12.</translation>
    </message>
    <message>
      <source>The Whales</source>
      <translation>Hvalene</translation>
    </message>
    <message>
      <source>The Wolves</source>
      <translation>Ulvene</translation>
    </message>
    <message>
      <source>The answer is shown: {sum}</source>
      <translation>Svaret vises: {sum}</translation>
    </message>
    <message>
      <source>The backup holds {games} and {classes}.</source>
      <translation>Sikkerhetskopien inneholder {games} og {classes}.</translation>
    </message>
    <message>
      <source>The best score in every row makes 966, but that is not the best game. Settle for a Summa of 119, and Snurr turns it into 911: that makes 1350.</source>
      <translation>Høyeste poeng i hver rad blir 966, men det går an å få mer. Nøy deg med Summa 119, så snur Snurr det til 911. Da blir det 1350.</translation>
    </message>
    <message>
      <source>The best sum of three throws counts.</source>
      <translation>Beste sum av tre kast teller.</translation>
    </message>
    <message>
      <source>The best throw: {points}</source>
      <translation>Beste kast: {points}</translation>
    </message>
    <message>
      <source>The bid: {points}</source>
      <translation>Budet: {points}</translation>
    </message>
    <message>
      <source>The class can see this screen. Show it anyway?</source>
      <translation>Klassen ser denne skjermen. Vil du vise det likevel?</translation>
    </message>
    <message>
      <source>The class sees a family name only where two share a given name.</source>
      <translation>Klassen ser etternavn bare når to har samme fornavn.</translation>
    </message>
    <message>
      <source>The computer plays each turn as well as it can.</source>
      <translation>Datamaskinen spiller så godt den kan hver gang.</translation>
    </message>
    <message>
      <source>The details are in {file}.</source>
      <translation>Detaljene står i {file}.</translation>
    </message>
    <message>
      <source>The diamond and the number in brackets show perfect play.</source>
      <translation>Romben og tallet i parentes viser perfekt spill.</translation>
    </message>
    <message>
      <source>The dice have already been thrown. If you undo, the same dice will come again, and this game will not count as a personal best.</source>
      <translation>Terningene er allerede kastet. Hvis du angrer, kommer de samme terningene igjen, og spillet kan ikke bli personlig rekord.</translation>
    </message>
    <message>
      <source>The dice have landed.</source>
      <translation>Terningene har landet.</translation>
    </message>
    <message>
      <source>The dice showed {dice}</source>
      <translation>Terningene viste {dice}</translation>
    </message>
    <message>
      <source>The first page</source>
      <translation>Første side</translation>
    </message>
    <message>
      <source>The floor</source>
      <translation>Gulvet</translation>
    </message>
    <message>
      <source>The floor die may be picked up</source>
      <translation>Gulvterningen kan plukkes opp</translation>
    </message>
    <message>
      <source>The floor die stays</source>
      <translation>Gulvterningen blir liggende</translation>
    </message>
    <message>
      <source>The game begins.</source>
      <translation>Spillet begynner.</translation>
    </message>
    <message>
      <source>The game is not finished</source>
      <translation>Spillet er ikke ferdig</translation>
    </message>
    <message>
      <source>The latest game</source>
      <translation>Siste spill</translation>
    </message>
    <message>
      <source>The latest moves could not be saved. Quit anyway?</source>
      <translation>De siste trekkene kunne ikke lagres. Vil du avslutte likevel?</translation>
    </message>
    <message>
      <source>The latest totals: {totals}</source>
      <translation>De siste resultatene: {totals}</translation>
    </message>
    <message>
      <source>The levels differ; see More choices.</source>
      <translation>Nivåene er ulike; se Flere valg.</translation>
    </message>
    <message>
      <source>The mean on each row</source>
      <translation>Snittet på hver rad</translation>
    </message>
    <message>
      <source>The players add up their own totals</source>
      <translation>Spillerne legger sammen poengene selv</translation>
    </message>
    <message>
      <source>The players change places.</source>
      <translation>Spillerne bytter plass.</translation>
    </message>
    <message>
      <source>The printer did not start. Try saving as PDF instead.</source>
      <translation>Skriveren startet ikke. Prøv å lagre som PDF i stedet.</translation>
    </message>
    <message>
      <source>The projector is blanked (B)</source>
      <translation>Projektoren er slukket (B)</translation>
    </message>
    <message>
      <source>The pupil answers each step, with the number line in view.</source>
      <translation>Eleven svarer på hvert steg og ser tallinjen.</translation>
    </message>
    <message>
      <source>The pupil gives only the round’s result.</source>
      <translation>Eleven svarer bare på hva hele runden blir.</translation>
    </message>
    <message>
      <source>The pupils’ names</source>
      <translation>Elevenes navn</translation>
    </message>
    <message>
      <source>The right dice</source>
      <translation>Riktige terninger</translation>
    </message>
    <message>
      <source>The rows from Spel to Thup, added up.</source>
      <translation>Radene fra Spel til Thup til sammen.</translation>
    </message>
    <message>
      <source>The rows from Summa down, added up.</source>
      <translation>Radene fra Summa og ned, lagt sammen.</translation>
    </message>
    <message>
      <source>The same number always gives the same sheet.</source>
      <translation>Samme nummer gir alltid samme ark.</translation>
    </message>
    <message>
      <source>The stunts are for fun. Nobody checks them, and they never change a score.</source>
      <translation>Påfunnene er bare for moro. Ingen sjekker dem, og de endrer aldri poengene.</translation>
    </message>
    <message>
      <source>The total is the 12 rows from Summa to Crazy. The highest total wins, and equal totals share the place.</source>
      <translation>Til slutt legges de 12 radene fra Summa til Crazy sammen. Den som har mest, vinner, og de som har likt, deler plassen.</translation>
    </message>
    <message>
      <source>The troll fibbed!</source>
      <translation>Trollet narret deg!</translation>
    </message>
    <message>
      <source>The troll will look for you.</source>
      <translation>Trollet ser for deg.</translation>
    </message>
    <message>
      <source>The undersides count!</source>
      <translation>Undersidene teller!</translation>
    </message>
    <message>
      <source>The undersides: {points}</source>
      <translation>Undersidene: {points}</translation>
    </message>
    <message>
      <source>The whole class</source>
      <translation>Hele klassen</translation>
    </message>
    <message>
      <source>The whole class together</source>
      <translation>Hele klassen sammen</translation>
    </message>
    <message>
      <source>They catch up on the rounds that they have missed.</source>
      <translation>De som kommer sent, får spille rundene de gikk glipp av.</translation>
    </message>
    <message>
      <source>This computer has no voice for this language.</source>
      <translation>Denne datamaskinen har ingen stemme for dette språket.</translation>
    </message>
    <message>
      <source>This is how it goes.</source>
      <translation>Se her, vi teller sammen.</translation>
    </message>
    <message>
      <source>This round: {points}</source>
      <translation>Denne runden: {points}</translation>
    </message>
    <message>
      <source>This will be the last round.</source>
      <translation>Dette blir siste runde.</translation>
    </message>
    <message>
      <source>Three or more threes give their sum, tripled.</source>
      <translation>Minst tre treere gir summen av dem ganger 3.</translation>
    </message>
    <message>
      <source>Three or more threes give their sum.</source>
      <translation>Minst tre treere gir summen av dem.</translation>
    </message>
    <message>
      <source>Throw</source>
      <translation>Kast</translation>
    </message>
    <message>
      <source>Throw all five dice. Keep the ones you like and throw the rest again, at most twice. You may let go of a die that you have kept.</source>
      <translation>Kast alle fem terningene. Behold dem du vil, og kast resten på nytt, høyst to ganger. Du kan slippe en terning du har beholdt.</translation>
    </message>
    <message>
      <source>Throw behind your back!</source>
      <translation>Kast bak ryggen!</translation>
    </message>
    <message>
      <source>Throw every {face} again!</source>
      <translation>Kast hver {face}-er på nytt!</translation>
    </message>
    <message>
      <source>Throw five dice and set two aside. Then throw the rest, and set one aside each time.</source>
      <translation>Kast fem terninger og legg to til side. Kast så resten, og legg én til side hver gang.</translation>
    </message>
    <message>
      <source>Throw five dice. Pick two, and add them up.</source>
      <translation>Kast fem terninger. Velg to og legg dem sammen.</translation>
    </message>
    <message>
      <source>Throw now</source>
      <translation>Kast nå</translation>
    </message>
    <message>
      <source>Throw the dice!</source>
      <translation>Kast terningene!</translation>
    </message>
    <message>
      <source>Throw the last die, and take it away. That is your score for the round.</source>
      <translation>Kast den siste terningen og trekk den fra. Så mange poeng får du denne runden.</translation>
    </message>
    <message>
      <source>Throw the last two. Pick one, and add it.</source>
      <translation>Kast de to som er igjen. Velg én og legg den til.</translation>
    </message>
    <message>
      <source>Throw the other three. Pick one, and take it away.</source>
      <translation>Kast de tre andre. Velg én og trekk den fra.</translation>
    </message>
    <message>
      <source>Throw them all again.</source>
      <translation>Kast alle på nytt.</translation>
    </message>
    <message>
      <source>Throw them all, the floor die too.</source>
      <translation>Kast alle på nytt, gulvterningen også.</translation>
    </message>
    <message>
      <source>Throw {count} gives {dice}</source>
      <translation>Kast {count} gir {dice}</translation>
    </message>
    <message>
      <source>Throw {count} times</source>
      <translation>Kast {count} ganger</translation>
    </message>
    <message>
      <source>Throw {number} of {of}</source>
      <translation>Kast {number} av {of}</translation>
    </message>
    <message numerus="yes">
      <source>Throw {n} dice</source>
      <translation>
        <numerusform>Kast {n} terning</numerusform>
        <numerusform>Kast {n} terninger</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Throw {n} dice and enter them.</source>
      <translation>
        <numerusform>Kast {n} terning og tast den inn.</numerusform>
        <numerusform>Kast {n} terninger og tast dem inn.</numerusform>
      </translation>
    </message>
    <message>
      <source>Throw, then enter your final dice.</source>
      <translation>Kast ferdig og tast inn terningene.</translation>
    </message>
    <message>
      <source>Together</source>
      <translation>Sammen</translation>
    </message>
    <message>
      <source>Too few {faces}: {points}</source>
      <translation>For få {faces}: {points}</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Totalt</translation>
    </message>
    <message>
      <source>Turned over: these are the undersides!</source>
      <translation>Snudd! Dette er undersidene.</translation>
    </message>
    <message>
      <source>Twice the sum.</source>
      <translation>Dobbel sum.</translation>
    </message>
    <message>
      <source>Twice the sum. Reroll at least once.</source>
      <translation>Dobbel sum. Minst ett omkast.</translation>
    </message>
    <message>
      <source>Type your answer first</source>
      <translation>Skriv svaret ditt først</translation>
    </message>
    <message>
      <source>Uggle-Gluten: 20 gives 1</source>
      <translation>Uggle-Gluten: 20 gir 1</translation>
    </message>
    <message>
      <source>Uggle-Gluten: 20 gives 40</source>
      <translation>Uggle-Gluten: 20 gir 40</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Angre</translation>
    </message>
    <message>
      <source>Unfinished only</source>
      <translation>Bare pågående</translation>
    </message>
    <message>
      <source>Unfinished: round {round} of {of}</source>
      <translation>Pågår: runde {round} av {of}</translation>
    </message>
    <message>
      <source>Watch out for the fives!</source>
      <translation>Pass deg for femmerne!</translation>
    </message>
    <message>
      <source>We throw real dice</source>
      <translation>Vi kaster ekte terninger</translation>
    </message>
    <message>
      <source>Well played, everyone!</source>
      <translation>Godt spilt, alle sammen!</translation>
    </message>
    <message>
      <source>What are three or more threes worth in Whomp?</source>
      <translation>Hva gir minst tre treere i Whomp?</translation>
    </message>
    <message>
      <source>What does it make?</source>
      <translation>Hva blir det?</translation>
    </message>
    <message>
      <source>What is exactly 20 worth in Uggle-Gluten?</source>
      <translation>Hva gir akkurat 20 i Uggle-Gluten?</translation>
    </message>
    <message>
      <source>What is {sum}?</source>
      <translation>Hva blir {sum}?</translation>
    </message>
    <message>
      <source>What to throw</source>
      <translation>Hva som skal kastes</translation>
    </message>
    <message>
      <source>When does a five spoil Bwap?</source>
      <translation>Når ødelegger en femmer Bwap?</translation>
    </message>
    <message>
      <source>Which of these are the pupils?</source>
      <translation>Hvilke av disse er elevene?</translation>
    </message>
    <message>
      <source>Which round?</source>
      <translation>Hvilken runde?</translation>
    </message>
    <message>
      <source>Which sum will you hit?</source>
      <translation>Hvilken sum skal du treffe?</translation>
    </message>
    <message>
      <source>Who does the sums?</source>
      <translation>Hvordan skal det regnes?</translation>
    </message>
    <message>
      <source>Who wins?</source>
      <translation>Hvem vinner?</translation>
    </message>
    <message>
      <source>Whomp counts the sum</source>
      <translation>Whomp gir summen</translation>
    </message>
    <message>
      <source>Whomp counts triple</source>
      <translation>Whomp gir trippelt</translation>
    </message>
    <message>
      <source>Whose dice?</source>
      <translation>Hvem sine terninger?</translation>
    </message>
    <message>
      <source>Winner: {name}</source>
      <translation>Vinner: {name}</translation>
    </message>
    <message>
      <source>Winners: {names}</source>
      <translation>Vinnere: {names}</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Seire</translation>
    </message>
    <message>
      <source>With an answer key</source>
      <translation>Med fasit</translation>
    </message>
    <message>
      <source>Without {faces}: {points}</source>
      <translation>Uten {faces}: {points}</translation>
    </message>
    <message>
      <source>Work out one step at a time. Draw your hops on the number line.</source>
      <translation>Regn ett steg om gangen. Tegn hoppene dine på tallinjen.</translation>
    </message>
    <message>
      <source>Worksheet</source>
      <translation>Oppgaveark</translation>
    </message>
    <message>
      <source>Worksheets and score sheets</source>
      <translation>Oppgaveark og poengark</translation>
    </message>
    <message>
      <source>Worksheets…</source>
      <translation>Oppgaveark…</translation>
    </message>
    <message>
      <source>Write</source>
      <translation>Skriv inn</translation>
    </message>
    <message>
      <source>Write {points}</source>
      <translation>Skriv inn {points}</translation>
    </message>
    <message>
      <source>Writes {points}</source>
      <translation>Skriver inn {points}</translation>
    </message>
    <message>
      <source>Wrong dice? Double-click, or press F2.</source>
      <translation>Feil terninger? Dobbeltklikk eller trykk F2.</translation>
    </message>
    <message>
      <source>Yes, there was one</source>
      <translation>Ja, det kom en</translation>
    </message>
    <message>
      <source>Yodel-ay-hee-hoo!</source>
      <translation>Jodeli-jodeli-hoo!</translation>
    </message>
    <message>
      <source>You are keeping all the dice</source>
      <translation>Du beholder alle terningene</translation>
    </message>
    <message>
      <source>You choose them on the start screen. The first answer is the usual one.</source>
      <translation>Dere velger dem på startsiden. Det første svaret er det vanlige.</translation>
    </message>
    <message>
      <source>You get points {often}.</source>
      <translation>Du får poeng {often}.</translation>
    </message>
    <message>
      <source>You get {points} points {often}.</source>
      <translation>Du får {points} poeng {often}.</translation>
    </message>
    <message>
      <source>You hit {bid} {often}.</source>
      <translation>Du treffer {bid} {often}.</translation>
    </message>
    <message>
      <source>You may pick the floor die up.</source>
      <translation>Du kan plukke opp gulvterningen.</translation>
    </message>
    <message>
      <source>Your bid. You always get it.</source>
      <translation>Budet ditt. Det får du alltid.</translation>
    </message>
    <message>
      <source>Your neighbour throws for you!</source>
      <translation>Naboen kaster for deg!</translation>
    </message>
    <message>
      <source>Your own dice</source>
      <translation>Deres egne terninger</translation>
    </message>
    <message>
      <source>a bid is from {low} to {high}</source>
      <translation>et bud er fra {low} til {high}</translation>
    </message>
    <message>
      <source>a die lands on the floor only in Spel's first throw</source>
      <translation>en terning havner på gulvet bare i første kast i Spel</translation>
    </message>
    <message>
      <source>a die shows 1 to 6, not {found}</source>
      <translation>en terning viser 1 til 6, ikke {found}</translation>
    </message>
    <message>
      <source>a five in a reroll does not matter here</source>
      <translation>en femmer i et omkast har ingenting å si her</translation>
    </message>
    <message>
      <source>a game has at most {most} players</source>
      <translation>et spill kan ha høyst {most} spillere</translation>
    </message>
    <message>
      <source>a move must be text</source>
      <translation>et trekk må være tekst</translation>
    </message>
    <message>
      <source>a name has more than {most} characters</source>
      <translation>et navn har mer enn {most} tegn</translation>
    </message>
    <message>
      <source>a name holds a line break or another control character</source>
      <translation>et navn inneholder et linjeskift eller et annet kontrolltegn</translation>
    </message>
    <message>
      <source>a name is empty</source>
      <translation>et navn er tomt</translation>
    </message>
    <message>
      <source>a name is not valid Unicode</source>
      <translation>et navn er ikke gyldig Unicode</translation>
    </message>
    <message>
      <source>a number in the record is far too long</source>
      <translation>et tall i spillfilen er altfor langt</translation>
    </message>
    <message>
      <source>a throw lists five places, each a face or a dot</source>
      <translation>et kast har fem plasser, hver med et tall eller et punktum</translation>
    </message>
    <message>
      <source>a whole number is needed, not “{found}”</source>
      <translation>her trengs et helt tall, ikke «{found}»</translation>
    </message>
    <message numerus="yes">
      <source>about {n} times in {out_of}</source>
      <translation>
        <numerusform>omtrent {n} av {out_of} ganger</numerusform>
        <numerusform>omtrent {n} av {out_of} ganger</numerusform>
      </translation>
    </message>
    <message>
      <source>all five dice must be thrown</source>
      <translation>alle fem terningene må kastes</translation>
    </message>
    <message numerus="yes">
      <source>and {n} more</source>
      <translation>
        <numerusform>og {n} til</numerusform>
        <numerusform>og {n} til</numerusform>
      </translation>
    </message>
    <message>
      <source>at least one die must be thrown</source>
      <translation>minst én terning må kastes</translation>
    </message>
    <message>
      <source>bid {bid}</source>
      <translation>by {bid}</translation>
    </message>
    <message>
      <source>dice must be set aside first</source>
      <translation>først må terninger legges til side</translation>
    </message>
    <message>
      <source>every time</source>
      <translation>hver gang</translation>
    </message>
    <message>
      <source>exactly one die must land on the floor in this throw</source>
      <translation>nøyaktig én terning skal havne på gulvet i dette kastet</translation>
    </message>
    <message>
      <source>exactly the dice that are not set aside must be thrown</source>
      <translation>nøyaktig de terningene som ikke er lagt til side, skal kastes</translation>
    </message>
    <message>
      <source>fives</source>
      <translation>femmere</translation>
    </message>
    <message>
      <source>fours</source>
      <translation>firere</translation>
    </message>
    <message>
      <source>hardly ever</source>
      <translation>nesten aldri</translation>
    </message>
    <message>
      <source>keep {dice}</source>
      <translation>behold {dice}</translation>
    </message>
    <message>
      <source>line {line} is not valid Unicode</source>
      <translation>linje {line} er ikke gyldig Unicode</translation>
    </message>
    <message>
      <source>makes</source>
      <translation>er lik</translation>
    </message>
    <message>
      <source>minus</source>
      <translation>minus</translation>
    </message>
    <message>
      <source>move {number} (“{move}”): {reason}</source>
      <translation>trekk {number} («{move}»): {reason}</translation>
    </message>
    <message>
      <source>nearly every time</source>
      <translation>nesten hver gang</translation>
    </message>
    <message>
      <source>no bid can be made now</source>
      <translation>det går ikke an å gi et bud nå</translation>
    </message>
    <message>
      <source>no die can be set aside now</source>
      <translation>ingen terning kan legges til side nå</translation>
    </message>
    <message>
      <source>no game has been played yet</source>
      <translation>ingen spill er spilt ennå</translation>
    </message>
    <message>
      <source>no pupils’ names were found; put one name on each line</source>
      <translation>fant ingen elevnavn; skriv ett navn på hver linje</translation>
    </message>
    <message>
      <source>no sum is waiting for an answer</source>
      <translation>ingen regnestykker venter på svar</translation>
    </message>
    <message>
      <source>nothing can be saved just now: the disk is full, or the folder {folder} cannot be written. You can play on and export the game; it is saved as soon as that is possible</source>
      <translation>ingenting kan lagres akkurat nå: disken er full, eller det går ikke an å skrive i mappen {folder}. Du kan spille videre og eksportere spillet; det lagres så snart det går</translation>
    </message>
    <message>
      <source>nothing may follow “{verb}”</source>
      <translation>ingenting kan stå etter «{verb}»</translation>
    </message>
    <message>
      <source>ones</source>
      <translation>enere</translation>
    </message>
    <message>
      <source>only dice that were typed in can be corrected</source>
      <translation>bare terninger som er tastet inn, kan rettes</translation>
    </message>
    <message>
      <source>permission was denied</source>
      <translation>tilgang ble nektet</translation>
    </message>
    <message>
      <source>plus</source>
      <translation>pluss</translation>
    </message>
    <message>
      <source>sixes</source>
      <translation>seksere</translation>
    </message>
    <message>
      <source>something is missing after “{verb}”</source>
      <translation>noe mangler etter «{verb}»</translation>
    </message>
    <message>
      <source>stop</source>
      <translation>stopp</translation>
    </message>
    <message>
      <source>take {dice}</source>
      <translation>ta {dice}</translation>
    </message>
    <message>
      <source>that die is already set aside</source>
      <translation>den terningen er allerede lagt til side</translation>
    </message>
    <message>
      <source>that game is no longer among the saved games</source>
      <translation>det spillet finnes ikke lenger blant de lagrede spillene</translation>
    </message>
    <message>
      <source>that is possible only with real dice</source>
      <translation>det går bare med ekte terninger</translation>
    </message>
    <message>
      <source>that is the wrong number of dice for this row</source>
      <translation>det er feil antall terninger for denne raden</translation>
    </message>
    <message>
      <source>that player has already left</source>
      <translation>den spilleren har allerede gått</translation>
    </message>
    <message>
      <source>the backup is damaged</source>
      <translation>sikkerhetskopien er skadet</translation>
    </message>
    <message>
      <source>the backup is from a newer Omkast (format version {version})</source>
      <translation>sikkerhetskopien er fra en nyere versjon av Omkast (formatversjon {version})</translation>
    </message>
    <message>
      <source>the bid comes before the first throw</source>
      <translation>budet kommer før første kast</translation>
    </message>
    <message>
      <source>the dice have not been thrown yet</source>
      <translation>terningene er ikke kastet ennå</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>disken er full</translation>
    </message>
    <message>
      <source>the file is cut short</source>
      <translation>slutten av filen mangler</translation>
    </message>
    <message>
      <source>the file is empty</source>
      <translation>filen er tom</translation>
    </message>
    <message>
      <source>the file is larger than {megabytes} MB</source>
      <translation>filen er større enn {megabytes} MB</translation>
    </message>
    <message>
      <source>the file of saved games was damaged. Games recovered: {games}. The damaged file is kept as {file}</source>
      <translation>filen med lagrede spill var skadet. Spill som ble reddet: {games}. Den skadede filen er tatt vare på som {file}</translation>
    </message>
    <message>
      <source>the final dice stand for the whole turn, and this turn has a throw already</source>
      <translation>de siste terningene gjelder hele turen, og denne turen har allerede et kast</translation>
    </message>
    <message>
      <source>the floor die stays on the floor</source>
      <translation>terningen på gulvet blir liggende</translation>
    </message>
    <message>
      <source>the folder does not exist</source>
      <translation>mappen finnes ikke</translation>
    </message>
    <message>
      <source>the game is over</source>
      <translation>spillet er over</translation>
    </message>
    <message>
      <source>the last player cannot leave</source>
      <translation>den siste spilleren kan ikke gå</translation>
    </message>
    <message>
      <source>the last round has been played</source>
      <translation>siste runde er allerede spilt</translation>
    </message>
    <message>
      <source>the list has more than {most} names</source>
      <translation>listen har mer enn {most} navn</translation>
    </message>
    <message>
      <source>the list is far too large for a class of at most {most} names</source>
      <translation>listen er altfor stor for en klasse med høyst {most} navn</translation>
    </message>
    <message>
      <source>the number of dice to set aside now is {count}</source>
      <translation>antallet terninger som skal legges til side nå, er {count}</translation>
    </message>
    <message>
      <source>the order must name every player once</source>
      <translation>rekkefølgen må ha med hver spiller én gang</translation>
    </message>
    <message>
      <source>the places are 1 to 5, each named once</source>
      <translation>plassene er 1 til 5, og hver nevnes én gang</translation>
    </message>
    <message>
      <source>the record has no players</source>
      <translation>spillfilen har ingen spillere</translation>
    </message>
    <message>
      <source>the record is damaged at line {line}, column {column}</source>
      <translation>spillfilen er skadet på linje {line}, kolonne {column}</translation>
    </message>
    <message>
      <source>the record is from a newer Omkast (format version {version})</source>
      <translation>spillfilen er fra et nyere Omkast (formatversjon {version})</translation>
    </message>
    <message>
      <source>the record is nested too deeply</source>
      <translation>spillfilen har for mange nivåer inni hverandre</translation>
    </message>
    <message>
      <source>the saved games are damaged; open the window to recover what can be read</source>
      <translation>de lagrede spillene er skadet; åpne vinduet for å redde det som kan leses</translation>
    </message>
    <message>
      <source>the saved games are from a newer Omkast (database version {version})</source>
      <translation>de lagrede spillene er fra en nyere versjon av Omkast (databaseversjon {version})</translation>
    </message>
    <message>
      <source>the saved games cannot be read</source>
      <translation>de lagrede spillene kan ikke leses</translation>
    </message>
    <message>
      <source>the sum must be answered first</source>
      <translation>regnestykket må besvares først</translation>
    </message>
    <message>
      <source>the system said: {message}</source>
      <translation>systemet svarte: {message}</translation>
    </message>
    <message>
      <source>the workbook is damaged</source>
      <translation>arbeidsboken er skadet</translation>
    </message>
    <message>
      <source>the workbook is larger than {megabytes} MB when unpacked</source>
      <translation>arbeidsboken er større enn {megabytes} MB utpakket</translation>
    </message>
    <message>
      <source>there are no throws left in this turn</source>
      <translation>det er ingen kast igjen denne turen</translation>
    </message>
    <message>
      <source>there is no level “{found}”</source>
      <translation>det finnes ikke noe nivå «{found}»</translation>
    </message>
    <message>
      <source>there is no player {number}</source>
      <translation>det finnes ingen spiller {number}</translation>
    </message>
    <message>
      <source>there is no such file</source>
      <translation>filen finnes ikke</translation>
    </message>
    <message>
      <source>there is no such move</source>
      <translation>det finnes ikke noe slikt trekk</translation>
    </message>
    <message>
      <source>this game has no house rule {found}</source>
      <translation>dette spillet har ingen husregel {found}</translation>
    </message>
    <message>
      <source>this game has no such move</source>
      <translation>det trekket finnes ikke i dette spillet</translation>
    </message>
    <message>
      <source>this is a folder, not a file</source>
      <translation>dette er en mappe, ikke en fil</translation>
    </message>
    <message>
      <source>this is a picture</source>
      <translation>dette er et bilde</translation>
    </message>
    <message>
      <source>this is already the last round</source>
      <translation>dette er allerede siste runde</translation>
    </message>
    <message>
      <source>this is an old or password-protected Office file; save it as .xlsx or .csv</source>
      <translation>dette er en gammel eller passordbeskyttet Office-fil; lagre den som .xlsx eller .csv</translation>
    </message>
    <message>
      <source>this is not a text file</source>
      <translation>dette er ikke en tekstfil</translation>
    </message>
    <message>
      <source>this is not an Omkast backup</source>
      <translation>dette er ikke en sikkerhetskopi fra Omkast</translation>
    </message>
    <message>
      <source>this is not an Omkast record</source>
      <translation>dette er ikke en spillfil fra Omkast</translation>
    </message>
    <message>
      <source>this is not an ordinary file</source>
      <translation>dette er ikke en vanlig fil</translation>
    </message>
    <message>
      <source>this kind of file is not a class list; use .txt, .csv, .sdv, .tsv or .xlsx</source>
      <translation>denne filtypen kan ikke leses som klasseliste; bruk .txt, .csv, .sdv, .tsv eller .xlsx</translation>
    </message>
    <message>
      <source>this saved game is damaged: {reason}</source>
      <translation>dette lagrede spillet er skadet: {reason}</translation>
    </message>
    <message>
      <source>this turn needs {least} throws before the score is written</source>
      <translation>det trengs {least} kast før poengene skrives inn</translation>
    </message>
    <message>
      <source>threes</source>
      <translation>treere</translation>
    </message>
    <message>
      <source>throw them all</source>
      <translation>kast alle på nytt</translation>
    </message>
    <message>
      <source>times</source>
      <translation>ganger</translation>
    </message>
    <message>
      <source>twos</source>
      <translation>toere</translation>
    </message>
    <message>
      <source>{choice}; leave the floor die</source>
      <translation>{choice}; la gulvterningen ligge</translation>
    </message>
    <message>
      <source>{count} players share first place</source>
      <translation>{count} spillere deler førsteplassen</translation>
    </message>
    <message>
      <source>{count} thrown: average {mean}</source>
      <translation>{count} forsøk: i snitt {mean}</translation>
    </message>
    <message>
      <source>{count} times</source>
      <translation>{count} ganger</translation>
    </message>
    <message>
      <source>{day} {month} {year}</source>
      <translation>{day}. {month} {year}</translation>
    </message>
    <message>
      <source>{die}, on the floor</source>
      <translation>{die}, på gulvet</translation>
    </message>
    <message>
      <source>{die}, picked up from the floor</source>
      <translation>{die}, plukket opp fra gulvet</translation>
    </message>
    <message>
      <source>{die}, set aside</source>
      <translation>{die}, lagt til side</translation>
    </message>
    <message>
      <source>{done} of {owed} rerolls done</source>
      <translation>{done} av {owed} omkast ferdig</translation>
    </message>
    <message>
      <source>{file} cannot be opened.</source>
      <translation>{file} kan ikke åpnes.</translation>
    </message>
    <message>
      <source>{first} and {last}</source>
      <translation>{first} og {last}</translation>
    </message>
    <message>
      <source>{first}, then {second}</source>
      <translation>{first}, så {second}</translation>
    </message>
    <message>
      <source>{game}, lowest wins</source>
      <translation>{game}, lavest vinner</translation>
    </message>
    <message>
      <source>{gap} away from {bid}: {points}</source>
      <translation>{gap} unna {bid}: {points}</translation>
    </message>
    <message>
      <source>{here} of {all} are here</source>
      <translation>{here} av {all} er her</translation>
    </message>
    <message>
      <source>{limit} or less: {points}</source>
      <translation>Ikke over {limit}: {points}</translation>
    </message>
    <message>
      <source>{name} (left)</source>
      <translation>{name} (har gått)</translation>
    </message>
    <message>
      <source>{name} gets {points}.</source>
      <translation>{name} får {points}.</translation>
    </message>
    <message>
      <source>{name} got {points}!</source>
      <translation>{name} fikk {points}!</translation>
    </message>
    <message>
      <source>{name} joins the game.</source>
      <translation>{name} blir med i spillet.</translation>
    </message>
    <message>
      <source>{name} leaves the game.</source>
      <translation>{name} forlater spillet.</translation>
    </message>
    <message>
      <source>{name} wins!</source>
      <translation>{name} vinner!</translation>
    </message>
    <message>
      <source>{name}: another colour and symbol</source>
      <translation>{name}: bytt farge og symbol</translation>
    </message>
    <message>
      <source>{name}: costliest choices</source>
      <translation>{name}: valgene som kostet mest</translation>
    </message>
    <message>
      <source>{name}’s</source>
      <translation>{name}s</translation>
    </message>
    <message>
      <source>{name}’s</source>
      <comment>after a digit or sign</comment>
      <translation>{name} sin</translation>
    </message>
    <message>
      <source>{name}’s</source>
      <comment>after s, x or z</comment>
      <translation>{name}’</translation>
    </message>
    <message numerus="yes">
      <source>{n} classes</source>
      <translation>
        <numerusform>{n} klasse</numerusform>
        <numerusform>{n} klasser</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} damaged games were left out.</source>
      <translation>
        <numerusform>{n} skadet spill ble ikke med.</numerusform>
        <numerusform>{n} skadede spill ble ikke med.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} dice thrown.</source>
      <translation>
        <numerusform>{n} terning kastet.</numerusform>
        <numerusform>{n} terninger kastet.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games</source>
      <translation>
        <numerusform>{n} spill</numerusform>
        <numerusform>{n} spill</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games were here already.</source>
      <translation>
        <numerusform>{n} spill var her fra før.</numerusform>
        <numerusform>{n} spill var her fra før.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} more dice</source>
      <translation>
        <numerusform>{n} terning til</numerusform>
        <numerusform>{n} terninger til</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} more throws first</source>
      <translation>
        <numerusform>{n} kast til først</numerusform>
        <numerusform>{n} kast til først</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} players</source>
      <translation>
        <numerusform>{n} spiller</numerusform>
        <numerusform>{n} spillere</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points</source>
      <translation>
        <numerusform>{n} poeng</numerusform>
        <numerusform>{n} poeng</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} pupils</source>
      <translation>
        <numerusform>{n} elev</numerusform>
        <numerusform>{n} elever</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} rerolls left</source>
      <translation>
        <numerusform>{n} omkast igjen</numerusform>
        <numerusform>{n} omkast igjen</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} rounds</source>
      <translation>
        <numerusform>{n} runde</numerusform>
        <numerusform>{n} runder</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} turns</source>
      <translation>
        <numerusform>{n} tur</numerusform>
        <numerusform>{n} turer</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} turns are not judged (blindfold, or only the last dice typed in).</source>
      <translation>
        <numerusform>{n} rad blir ikke vurdert (bind for øynene, eller bare de siste terningene skrevet inn).</numerusform>
        <numerusform>{n} rader blir ikke vurdert (bind for øynene, eller bare de siste terningene skrevet inn).</numerusform>
      </translation>
    </message>
    <message>
      <source>{old} is now called {new}.</source>
      <translation>{old} heter nå {new}.</translation>
    </message>
    <message>
      <source>{percent}%</source>
      <translation>{percent} %</translation>
    </message>
    <message>
      <source>{player} (won)</source>
      <translation>{player} (vant)</translation>
    </message>
    <message>
      <source>{points} points went on a better chance to win. That is no mistake.</source>
      <translation>{points} poeng ble ofret for en større sjanse til å vinne. Det er ingen tabbe.</translation>
    </message>
    <message>
      <source>{right} of {asked}</source>
      <translation>{right} av {asked}</translation>
    </message>
    <message>
      <source>{row}, throw {count}</source>
      <translation>{row}, kast {count}</translation>
    </message>
    <message>
      <source>{sum} (answered {tries})</source>
      <translation>{sum} (svarte {tries})</translation>
    </message>
    <message>
      <source>{sum} ({count} times)</source>
      <translation>{sum} ({count} ganger)</translation>
    </message>
    <message>
      <source>{thrower} throws for {player}!</source>
      <translation>{thrower} kaster for {player}!</translation>
    </message>
    <message>
      <source>{turns}, about {minutes} min</source>
      <translation>{turns}, omtrent {minutes} min</translation>
    </message>
    <message>
      <source>{turns}, about {minutes} min: more than a lesson</source>
      <translation>{turns}, omtrent {minutes} min: mer enn en skoletime</translation>
    </message>
    <message>
      <source>{what}: fewer</source>
      <translation>{what}: færre</translation>
    </message>
    <message>
      <source>{what}: more</source>
      <translation>{what}: flere</translation>
    </message>
    <message numerus="yes">
      <source>{where}: cost {n} points</source>
      <translation>
        <numerusform>{where}: kostet {n} poeng</numerusform>
        <numerusform>{where}: kostet {n} poeng</numerusform>
      </translation>
    </message>
    <message>
      <source>{where}: cost {points} points</source>
      <translation>{where}: kostet {points} poeng</translation>
    </message>
    <message>
      <source>{whose} turn</source>
      <translation>{whose} tur</translation>
    </message>
    <message>
      <source>{year}-{month}-{day}</source>
      <translation>{day}.{month}.{year}</translation>
    </message>
    <message>
      <source>“{file}” already exists. Replace it?</source>
      <translation>«{file}» finnes allerede. Vil du erstatte den?</translation>
    </message>
    <message>
      <source>“{file}” could not be saved.</source>
      <translation>«{file}» kunne ikke lagres.</translation>
    </message>
    <message>
      <source>“{key}” cannot be {found}</source>
      <translation>«{key}» kan ikke være {found}</translation>
    </message>
    <message>
      <source>“{key}” cannot be {found}; it takes {choices}</source>
      <translation>«{key}» kan ikke være {found}; mulige verdier er {choices}</translation>
    </message>
    <message>
      <source>“{key}” has the wrong type of value</source>
      <translation>«{key}» har feil type verdi</translation>
    </message>
    <message>
      <source>“{key}” is missing</source>
      <translation>«{key}» mangler</translation>
    </message>
  </context>
</TS>
