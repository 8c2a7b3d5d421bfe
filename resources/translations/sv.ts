<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv_SE" sourcelanguage="en">
  <context>
    <name>Omkast</name>
    <message>
      <source>1-2-3-4-5 gives 15. 2-3-4-5-6 gives 20.</source>
      <translation>1-2-3-4-5 ger 15. 2-3-4-5-6 ger 20.</translation>
    </message>
    <message>
      <source>10 or less gives 20 points, more gives −20.</source>
      <translation>Högst 10 ger 20 poäng, mer ger −20.</translation>
    </message>
    <message>
      <source>1–5: keep or pick that die.</source>
      <translation>1–5: behåll eller välj den tärningen.</translation>
    </message>
    <message>
      <source>A damaged game</source>
      <translation>Ett skadat spel</translation>
    </message>
    <message>
      <source>A dot for each game. The line is the mean of the last five.</source>
      <translation>En prick för varje spel. Linjen är snittet av de fem senaste.</translation>
    </message>
    <message>
      <source>A five at the end spoils Bwap</source>
      <translation>En femma på slutet förstör Bwap</translation>
    </message>
    <message>
      <source>A five in a reroll spoils Bwap too</source>
      <translation>Även en femma i omkast förstör Bwap</translation>
    </message>
    <message>
      <source>A latecomer</source>
      <translation>Lägg till en spelare</translation>
    </message>
    <message>
      <source>A level for each</source>
      <translation>Egen nivå för var och en</translation>
    </message>
    <message>
      <source>A personal best: {who}!</source>
      <translation>Personligt rekord: {who}!</translation>
    </message>
    <message>
      <source>A reroll showed a {face}</source>
      <translation>Ett omkast visade en {face}:a</translation>
    </message>
    <message>
      <source>A round can end below zero. After five rounds, the highest total wins.</source>
      <translation>En omgång kan sluta under noll. Efter fem omgångar vinner den som har mest.</translation>
    </message>
    <message>
      <source>A straight: {points}</source>
      <translation>Stege: {points}</translation>
    </message>
    <message>
      <source>A tie! {names} win.</source>
      <translation>Oavgjort! {names} vinner.</translation>
    </message>
    <message>
      <source>A turn is four throws. Each time you set dice aside, they go into your sum.</source>
      <translation>En tur är fyra kast. Tärningarna som du lägger åt sidan hamnar i din uträkning.</translation>
    </message>
    <message>
      <source>A workbook with the scores as numbers.</source>
      <translation>En arbetsbok med poängen som tal.</translation>
    </message>
    <message>
      <source>About Omkast</source>
      <translation>Om Omkast</translation>
    </message>
    <message>
      <source>Above zero again!</source>
      <translation>Över noll igen!</translation>
    </message>
    <message>
      <source>Add a computer</source>
      <translation>Lägg till en dator</translation>
    </message>
    <message>
      <source>Add a player</source>
      <translation>Lägg till en spelare</translation>
    </message>
    <message>
      <source>Add the pupil</source>
      <translation>Lägg till eleven</translation>
    </message>
    <message>
      <source>Add up all five dice.</source>
      <translation>Lägg ihop alla fem tärningarna.</translation>
    </message>
    <message>
      <source>Add up everything but the twos.</source>
      <translation>Lägg ihop allt utom tvåorna.</translation>
    </message>
    <message>
      <source>Add up the fours.</source>
      <translation>Lägg ihop fyrorna.</translation>
    </message>
    <message>
      <source>Add up the sides that face down.</source>
      <translation>Lägg ihop sidorna som ligger nedåt.</translation>
    </message>
    <message>
      <source>Add up your rounds!</source>
      <translation>Lägg ihop dina omgångar!</translation>
    </message>
    <message>
      <source>Adding</source>
      <translation>Addition</translation>
    </message>
    <message>
      <source>Ahead – level – behind</source>
      <translation>Vinster – oavgjorda – förluster</translation>
    </message>
    <message>
      <source>Aim for {bid}!</source>
      <translation>Sikta på {bid}!</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Alla filer</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>Alla spel</translation>
    </message>
    <message>
      <source>All sums</source>
      <translation>Alla uppgifter</translation>
    </message>
    <message>
      <source>Answer</source>
      <translation>Svara</translation>
    </message>
    <message>
      <source>Answer key for sheet {number}</source>
      <translation>Facit till blad {number}</translation>
    </message>
    <message>
      <source>Answers {sum} with {answer}</source>
      <translation>Svarar {answer} på {sum}</translation>
    </message>
    <message>
      <source>Are the dice fair?</source>
      <translation>Är tärningarna rättvisa?</translation>
    </message>
    <message>
      <source>At the table</source>
      <translation>Vid bordet</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>Tillbaka</translation>
    </message>
    <message>
      <source>Back to the start</source>
      <translation>Till startsidan</translation>
    </message>
    <message>
      <source>Back up everything…</source>
      <translation>Säkerhetskopiera allt…</translation>
    </message>
    <message>
      <source>Back up…</source>
      <translation>Säkerhetskopiera…</translation>
    </message>
    <message>
      <source>Backing up</source>
      <translation>Säkerhetskopierar</translation>
    </message>
    <message>
      <source>Below zero</source>
      <translation>Under noll</translation>
    </message>
    <message>
      <source>Below zero, like a winter’s day!</source>
      <translation>Under noll, som på vintern!</translation>
    </message>
    <message>
      <source>Best</source>
      <translation>Bäst</translation>
    </message>
    <message>
      <source>Best (lowest)</source>
      <translation>Bäst (lägst)</translation>
    </message>
    <message>
      <source>Best round: {who}, {score}</source>
      <translation>Bästa omgången: {who}, {score}</translation>
    </message>
    <message>
      <source>Best straight: {who}, {run}</source>
      <translation>Finaste stegen: {who}, {run}</translation>
    </message>
    <message>
      <source>Best with 2 to 6. For teams, see Classroom.</source>
      <translation>Passar bäst för 2 till 6. Lag finns under Klassrum.</translation>
    </message>
    <message>
      <source>Better: {choice}</source>
      <translation>Bättre: {choice}</translation>
    </message>
    <message>
      <source>Bid 5 to 30 before you throw. Kashlitz gets the bid; Ztilhsak gets it once more, or minus it.</source>
      <translation>Bjud 5 till 30 innan du kastar. Budet skrivs på Kashlitz. På Ztilhsak får du det en gång till, eller minus lika mycket.</translation>
    </message>
    <message>
      <source>Bid {amount}</source>
      <translation>Bjud {amount}</translation>
    </message>
    <message>
      <source>Bid {bid}.</source>
      <translation>Bjud {bid}.</translation>
    </message>
    <message>
      <source>Bids {amount}</source>
      <translation>Bjuder {amount}</translation>
    </message>
    <message>
      <source>Biggest swing for {name}: {where}, from {before} to {after}.</source>
      <translation>Största ändringen för {name}: {where}, från {before} till {after}.</translation>
    </message>
    <message>
      <source>Blank the projector</source>
      <translation>Släck projektorbilden</translation>
    </message>
    <message>
      <source>Blindfold off!</source>
      <translation>Av med bindeln!</translation>
    </message>
    <message>
      <source>Blindfold on!</source>
      <translation>På med ögonbindeln!</translation>
    </message>
    <message>
      <source>Boldest bid that came in: {who}, {bid}</source>
      <translation>Modigaste budet som gick hem: {who}, {bid}</translation>
    </message>
    <message>
      <source>Both games</source>
      <translation>Båda spelen</translation>
    </message>
    <message>
      <source>Call your sum!</source>
      <translation>Gissa din summa!</translation>
    </message>
    <message>
      <source>Calm game: no scenes or countdowns</source>
      <translation>Lugnt spel: inga scener eller nedräkningar</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Avbryt</translation>
    </message>
    <message>
      <source>Caught by a {face}: {points}</source>
      <translation>En {face}:a förstörde det: {points}</translation>
    </message>
    <message>
      <source>Chance lab</source>
      <translation>Slumplabbet</translation>
    </message>
    <message>
      <source>Chance to win</source>
      <translation>Chans att vinna</translation>
    </message>
    <message>
      <source>Chance to win (an estimate)</source>
      <translation>Chans att vinna (uppskattad)</translation>
    </message>
    <message>
      <source>Chant “Whomp-whomp-whomp”!</source>
      <translation>Ropa ”Whomp-whomp-whomp”!</translation>
    </message>
    <message>
      <source>Chin on the table!</source>
      <translation>Hakan i bordet!</translation>
    </message>
    <message>
      <source>Choices</source>
      <translation>Val</translation>
    </message>
    <message>
      <source>Choose a backup</source>
      <translation>Välj en säkerhetskopia</translation>
    </message>
    <message>
      <source>Chosen: {choice}</source>
      <translation>Valde: {choice}</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Klass</translation>
    </message>
    <message>
      <source>Class list</source>
      <translation>Klasslista</translation>
    </message>
    <message>
      <source>Class lists</source>
      <translation>Klasslistor</translation>
    </message>
    <message>
      <source>Classroom</source>
      <translation>Klassrum</translation>
    </message>
    <message>
      <source>Click the dice that you want to keep</source>
      <translation>Klicka på tärningarna du vill behålla</translation>
    </message>
    <message>
      <source>Column {numbers}</source>
      <translation>Kolumn {numbers}</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>Datorn</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Fortsätt</translation>
    </message>
    <message>
      <source>Correct earlier dice</source>
      <translation>Rätta tidigare tärningar</translation>
    </message>
    <message>
      <source>Correct earlier dice…</source>
      <translation>Rätta tidigare tärningar…</translation>
    </message>
    <message>
      <source>Correct the dice</source>
      <translation>Rätta tärningarna</translation>
    </message>
    <message>
      <source>Crazy needs a reroll</source>
      <translation>Crazy kräver omkast</translation>
    </message>
    <message>
      <source>Crazy needs no reroll</source>
      <translation>Crazy kräver inget omkast</translation>
    </message>
    <message>
      <source>Crossing ten</source>
      <translation>Tiotals­övergång</translation>
    </message>
    <message>
      <source>Ctrl+Z: undo. T: hint. F10: the menu. F11: full screen.</source>
      <translation>Ctrl+Z: ångra. T: tips. F10: menyn. F11: helskärm.</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Mörkt</translation>
    </message>
    <message>
      <source>Deal again</source>
      <translation>Lotta om</translation>
    </message>
    <message>
      <source>Deepest dive: {who}, {score}</source>
      <translation>Djupaste dyket: {who}, {score}</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>Ta bort</translation>
    </message>
    <message>
      <source>Delete the class {name}, with its pupils and all its games? This cannot be undone.</source>
      <translation>Vill du ta bort klassen {name}, med elever och alla spel? Det går inte att ångra.</translation>
    </message>
    <message>
      <source>Delete the class…</source>
      <translation>Ta bort klassen…</translation>
    </message>
    <message>
      <source>Delete the game from {when}? It cannot be undone.</source>
      <translation>Vill du ta bort spelet från {when}? Det går inte att ångra.</translation>
    </message>
    <message>
      <source>Delete {name}</source>
      <translation>Ta bort {name}</translation>
    </message>
    <message>
      <source>Delete {name}? The name and the answers go from every game of the class, and a nameless column stays. This cannot be undone.</source>
      <translation>Vill du ta bort {name}? Namnet och svaren försvinner ur klassens alla spel, och en namnlös kolumn blir kvar. Det går inte att ångra.</translation>
    </message>
    <message>
      <source>Did a reroll show a {face}?</source>
      <translation>Kom det en {face}:a i något omkast?</translation>
    </message>
    <message>
      <source>Die {place}</source>
      <translation>Tärning {place}</translation>
    </message>
    <message>
      <source>Die {place}: {face}</source>
      <translation>Tärning {place}: {face}</translation>
    </message>
    <message>
      <source>Different sheets</source>
      <translation>Olika blad</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Klar</translation>
    </message>
    <message>
      <source>Drag a name to move it.</source>
      <translation>Dra ett namn för att flytta det.</translation>
    </message>
    <message>
      <source>Each answer stays hidden until you reveal it.</source>
      <translation>Varje svar är dolt tills du visar det.</translation>
    </message>
    <message>
      <source>Each one on the table gives 1 point.</source>
      <translation>Varje etta på bordet ger 1 poäng.</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>Lätt</translation>
    </message>
    <message>
      <source>Edit the class</source>
      <translation>Ändra i klassen</translation>
    </message>
    <message>
      <source>Ended after round {round}</source>
      <translation>Slutade efter omgång {round}</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Enter</translation>
    </message>
    <message>
      <source>Enter the best of the three throws.</source>
      <translation>Mata in det bästa av de tre kasten.</translation>
    </message>
    <message>
      <source>Enter the dice that lie on the table.</source>
      <translation>Mata in tärningarna som ligger på bordet.</translation>
    </message>
    <message>
      <source>Enter: write the score.</source>
      <translation>Enter: skriv in poängen.</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>Sudda</translation>
    </message>
    <message>
      <source>Every face is inside the band. The dice look fair.</source>
      <translation>Alla staplar slutar inne i bandet. Tärningarna verkar rättvisa.</translation>
    </message>
    <message>
      <source>Every throw in every saved game counts, but not dice typed in at the end of a turn: those were chosen.</source>
      <translation>Alla kast i alla sparade spel räknas, men inte tärningar som skrivs in i slutet av en tur: de är ju utvalda.</translation>
    </message>
    <message>
      <source>Every throw, to open in Omkast.</source>
      <translation>Varje kast, att öppna i Omkast.</translation>
    </message>
    <message>
      <source>Everyone’s level</source>
      <translation>Nivå för alla</translation>
    </message>
    <message>
      <source>Exact chance: average {mean}</source>
      <translation>Beräknad chans: i snitt {mean}</translation>
    </message>
    <message>
      <source>Expected</source>
      <translation>Förväntat</translation>
    </message>
    <message>
      <source>Expected is what perfect play gives on average. Luck is what the dice did to that. Choices is what other moves than the best ones cost, on average.</source>
      <translation>Förväntat är vad perfekt spel ger i snitt. Tur är vad tärningarna gav eller tog. Val är vad det kostade i snitt att inte välja det bästa.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportera</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportera…</translation>
    </message>
    <message>
      <source>Fair dice never come out quite even. 19 times in 20, all six bars end inside the band.</source>
      <translation>Det blir aldrig helt jämnt, inte ens med rättvisa tärningar. 19 gånger av 20 slutar alla sex staplarna inne i bandet.</translation>
    </message>
    <message>
      <source>Fair dice show each face from {low} to {high} times.</source>
      <translation>Rättvisa tärningar visar varje sida mellan {low} och {high} gånger.</translation>
    </message>
    <message>
      <source>Family name</source>
      <translation>Efternamn</translation>
    </message>
    <message>
      <source>Fewer points now, but better for Snurr.</source>
      <translation>Färre poäng nu, men bättre för Snurr.</translation>
    </message>
    <message>
      <source>File</source>
      <translation>Arkiv</translation>
    </message>
    <message>
      <source>Find a player</source>
      <translation>Sök en spelare</translation>
    </message>
    <message>
      <source>Finish a game, and the records begin here.</source>
      <translation>Spela klart ett spel, så börjar rekorden samlas här.</translation>
    </message>
    <message>
      <source>Finish after this round</source>
      <translation>Sluta efter den här omgången</translation>
    </message>
    <message>
      <source>First, a proper yodel!</source>
      <translation>Joddla först, så det hörs!</translation>
    </message>
    <message>
      <source>Follow the system</source>
      <translation>Följ systemet</translation>
    </message>
    <message>
      <source>For any spreadsheet program.</source>
      <translation>För alla kalkylprogram.</translation>
    </message>
    <message>
      <source>For five players, with each row’s rule.</source>
      <translation>För fem spelare, med regeln för varje rad.</translation>
    </message>
    <message>
      <source>For the teacher</source>
      <translation>För läraren</translation>
    </message>
    <message>
      <source>From 0 to 10</source>
      <translation>Från 0 till 10</translation>
    </message>
    <message>
      <source>From {low} to {high}</source>
      <translation>Från {low} till {high}</translation>
    </message>
    <message>
      <source>Full screen</source>
      <translation>Helskärm</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>Spel</translation>
    </message>
    <message>
      <source>Game by game</source>
      <translation>Spel för spel</translation>
    </message>
    <message>
      <source>Game {number}</source>
      <translation>Spel {number}</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>Spel</translation>
    </message>
    <message>
      <source>Given name</source>
      <translation>Förnamn</translation>
    </message>
    <message>
      <source>Going through the game…</source>
      <translation>Går igenom spelet…</translation>
    </message>
    <message>
      <source>Good to know</source>
      <translation>Bra att veta</translation>
    </message>
    <message>
      <source>Green felt</source>
      <translation>Grön filt</translation>
    </message>
    <message>
      <source>Has left</source>
      <translation>Har gått</translation>
    </message>
    <message>
      <source>Head to head</source>
      <translation>Inbördes möten</translation>
    </message>
    <message>
      <source>Here today</source>
      <translation>Här i dag</translation>
    </message>
    <message>
      <source>Hide the rankings</source>
      <translation>Dölj placeringarna</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>Hög kontrast</translation>
    </message>
    <message>
      <source>Highest total wins</source>
      <translation>Högst summa vinner</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>Tips</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historik</translation>
    </message>
    <message>
      <source>Hit your bid exactly, or lose it again.</source>
      <translation>Träffa ditt bud, annars blir det minus.</translation>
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
      <translation>Så spelar vi</translation>
    </message>
    <message>
      <source>How well the computer plays</source>
      <translation>Hur bra datorn spelar</translation>
    </message>
    <message>
      <source>Hurry up</source>
      <translation>Skynda på</translation>
    </message>
    <message>
      <source>I have yodelled</source>
      <translation>Jag har joddlat</translation>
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
      <translation>I huvudet</translation>
    </message>
    <message>
      <source>In the long run, throwing again does not pay.</source>
      <translation>I längden lönar det sig inte att kasta om.</translation>
    </message>
    <message>
      <source>It also uses NumPy (BSD), openpyxl (MIT) and platformdirs (MIT).</source>
      <translation>Det använder också NumPy (BSD), openpyxl (MIT) och platformdirs (MIT).</translation>
    </message>
    <message>
      <source>It cannot get any better!</source>
      <translation>Bättre kan det inte bli!</translation>
    </message>
    <message>
      <source>It is minus now, so small is best.</source>
      <translation>Nu är det minus, så små tal är bäst.</translation>
    </message>
    <message>
      <source>It is plus now, so big is best.</source>
      <translation>Nu är det plus, så stora tal är bäst.</translation>
    </message>
    <message>
      <source>It uses Qt {version} and Qt for Python, © The Qt Company Ltd and other contributors, under the GNU Lesser General Public License, version 3. You may replace those libraries with your own. The licence is at gnu.org/licenses/lgpl-3.0 and the source code at download.qt.io.</source>
      <translation>Det använder Qt {version} och Qt for Python, © The Qt Company Ltd med flera, under GNU Lesser General Public License, version 3. Du får byta ut de biblioteken mot egna. Licensen finns på gnu.org/licenses/lgpl-3.0 och källkoden på download.qt.io.</translation>
    </message>
    <message>
      <source>Join the game</source>
      <translation>Hoppa in</translation>
    </message>
    <message>
      <source>Just throw!</source>
      <translation>Bara kasta på!</translation>
    </message>
    <message>
      <source>Keep the class</source>
      <translation>Spara klassen</translation>
    </message>
    <message>
      <source>Keep the dice that {name} calls for.</source>
      <translation>Behåll tärningarna som {name} ber om.</translation>
    </message>
    <message>
      <source>Keep {dice}.</source>
      <translation>Behåll det som lyser: {dice}.</translation>
    </message>
    <message>
      <source>Keep {dice}. Throw the floor die too.</source>
      <translation>Behåll {dice}. Kasta golvtärningen också.</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>Behålls</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Tangenter</translation>
    </message>
    <message>
      <source>Language</source>
      <translation>Språk</translation>
    </message>
    <message>
      <source>Large text</source>
      <translation>Stor text</translation>
    </message>
    <message>
      <source>Latest</source>
      <translation>Senaste</translation>
    </message>
    <message>
      <source>Lay up die {number}</source>
      <translation>Lägg upp tärning {number}</translation>
    </message>
    <message>
      <source>Leaves the game</source>
      <translation>Lämna spelet</translation>
    </message>
    <message>
      <source>Length</source>
      <translation>Tid</translation>
    </message>
    <message>
      <source>Less movement</source>
      <translation>Mindre rörelse</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Ljust</translation>
    </message>
    <message>
      <source>Looks</source>
      <translation>Utseende</translation>
    </message>
    <message>
      <source>Lowest total wins</source>
      <translation>Lägst summa vinner</translation>
    </message>
    <message>
      <source>Lowest wins, so add as little as you can.</source>
      <translation>Lägst vinner, så lägg till så lite du kan.</translation>
    </message>
    <message>
      <source>Lowest wins, so take away as much as you can.</source>
      <translation>Lägst vinner, så dra ifrån så mycket du kan.</translation>
    </message>
    <message>
      <source>Luck</source>
      <translation>Tur</translation>
    </message>
    <message>
      <source>Luck or skill?</source>
      <translation>Tur eller skicklighet?</translation>
    </message>
    <message>
      <source>Luckiest Snurr: {who}, {summa} to {snurr}</source>
      <translation>Mest tur i Snurr: {who}, {summa} blev {snurr}</translation>
    </message>
    <message>
      <source>May Spel’s floor die be thrown again?</source>
      <translation>Får golvtärningen i Spel kastas om?</translation>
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
      <translation>Oftast fel</translation>
    </message>
    <message>
      <source>Mixed</source>
      <translation>Blandat</translation>
    </message>
    <message>
      <source>More choices</source>
      <translation>Fler val</translation>
    </message>
    <message>
      <source>Most often: {points}</source>
      <translation>Oftast: {points}</translation>
    </message>
    <message>
      <source>Move</source>
      <translation>Drag</translation>
    </message>
    <message>
      <source>Move here</source>
      <translation>Flytta hit</translation>
    </message>
    <message>
      <source>Move {name} earlier</source>
      <translation>Flytta {name} tidigare</translation>
    </message>
    <message>
      <source>Move {name} later</source>
      <translation>Flytta {name} senare</translation>
    </message>
    <message>
      <source>Must you reroll on the last row, Crazy?</source>
      <translation>Måste man kasta om på sista raden, Crazy?</translation>
    </message>
    <message>
      <source>My class</source>
      <translation>Min klass</translation>
    </message>
    <message>
      <source>My eyes are shut</source>
      <translation>Nu blundar jag</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Namn</translation>
    </message>
    <message>
      <source>Name of the class</source>
      <translation>Klassens namn</translation>
    </message>
    <message>
      <source>New class</source>
      <translation>Ny klass</translation>
    </message>
    <message>
      <source>New game</source>
      <translation>Nytt spel</translation>
    </message>
    <message>
      <source>New pupil</source>
      <translation>Ny elev</translation>
    </message>
    <message>
      <source>New sums</source>
      <translation>Nya uppgifter</translation>
    </message>
    <message>
      <source>Next experiment</source>
      <translation>Nästa experiment</translation>
    </message>
    <message>
      <source>Next turn</source>
      <translation>Nästa tur</translation>
    </message>
    <message>
      <source>Next, we add.</source>
      <translation>Nu ska vi lägga till.</translation>
    </message>
    <message>
      <source>Next, we take away.</source>
      <translation>Nu ska vi dra ifrån.</translation>
    </message>
    <message>
      <source>Next: {name}</source>
      <translation>Nästa: {name}</translation>
    </message>
    <message>
      <source>No answers yet</source>
      <translation>Inga svar än</translation>
    </message>
    <message>
      <source>No dice have been thrown yet.</source>
      <translation>Inga tärningar har kastats än.</translation>
    </message>
    <message>
      <source>No fibbing under the blindfold</source>
      <translation>Ingen får luras när ögonbindeln är på</translation>
    </message>
    <message>
      <source>No games against anyone yet.</source>
      <translation>Inga spel mot någon annan än.</translation>
    </message>
    <message>
      <source>No games found.</source>
      <translation>Inga spel hittades.</translation>
    </message>
    <message>
      <source>No mistakes to show. Well played!</source>
      <translation>Inga misstag att visa. Bra spelat!</translation>
    </message>
    <message>
      <source>No peeking! One die at a time.</source>
      <translation>Inte kika! En tärning i taget.</translation>
    </message>
    <message>
      <source>No straight: {points}</source>
      <translation>Ingen stege: {points}</translation>
    </message>
    <message>
      <source>No throws left</source>
      <translation>Inga kast kvar</translation>
    </message>
    <message>
      <source>No {faces}: {points}</source>
      <translation>Inga {faces}: {points}</translation>
    </message>
    <message>
      <source>No, there was none</source>
      <translation>Nej, det kom ingen</translation>
    </message>
    <message>
      <source>Normal</source>
      <translation>Lagom</translation>
    </message>
    <message>
      <source>Nose on the table!</source>
      <translation>Näsan i bordet!</translation>
    </message>
    <message>
      <source>Nose on the table, yodel, throw blind! A party game from Sweden.</source>
      <translation>Sätt näsan i bordet, joddla och kasta i blindo! Från Sverige.</translation>
    </message>
    <message>
      <source>Not everyone gets a turn.</source>
      <translation>Alla hinner inte kasta.</translation>
    </message>
    <message>
      <source>Not {guess}. Have another go!</source>
      <translation>Det blir inte {guess}. Prova igen!</translation>
    </message>
    <message>
      <source>Nothing was changed.</source>
      <translation>Inget ändrades.</translation>
    </message>
    <message>
      <source>Now: {row}</source>
      <translation>Nu: {row}</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>OK</translation>
    </message>
    <message>
      <source>Omkast games</source>
      <translation>Omkast-spel</translation>
    </message>
    <message>
      <source>Omkast is free software under the MIT licence.</source>
      <translation>Omkast är fri programvara under MIT-licensen.</translation>
    </message>
    <message>
      <source>Omkast never uses the network. Your games stay on this computer.</source>
      <translation>Omkast använder aldrig nätet. Era spel stannar på den här datorn.</translation>
    </message>
    <message>
      <source>Omkast works each step out.</source>
      <translation>Omkast räknar ut varje steg.</translation>
    </message>
    <message>
      <source>Omkast’s dice</source>
      <translation>Omkasts tärningar</translation>
    </message>
    <message>
      <source>On paper</source>
      <translation>På papper</translation>
    </message>
    <message>
      <source>On the floor</source>
      <translation>På golvet</translation>
    </message>
    <message>
      <source>One by one</source>
      <translation>En och en</translation>
    </message>
    <message>
      <source>One die goes on the floor!</source>
      <translation>En tärning ska ner på golvet!</translation>
    </message>
    <message>
      <source>One throw only!</source>
      <translation>Bara ett kast!</translation>
    </message>
    <message>
      <source>Only the pupils’ names are kept, and only on this computer.</source>
      <translation>Bara elevernas namn sparas, och bara på den här datorn.</translation>
    </message>
    <message>
      <source>Only {faces} count: {points}</source>
      <translation>Bara {faces} räknas: {points}</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>Öppna en fil…</translation>
    </message>
    <message>
      <source>Open a game…</source>
      <translation>Öppna ett spel…</translation>
    </message>
    <message>
      <source>Open your eyes!</source>
      <translation>Nu får du titta!</translation>
    </message>
    <message>
      <source>Others: tell the truth!</source>
      <translation>Ni andra: tala sanning!</translation>
    </message>
    <message>
      <source>Others: truth or fib?</source>
      <translation>Ni andra: tala sanning eller luras!</translation>
    </message>
    <message>
      <source>Outside the band: {faces}. Throw on, and see if it lasts.</source>
      <translation>Utanför bandet: {faces}. Kasta vidare och se om det håller i sig.</translation>
    </message>
    <message>
      <source>Over {limit} gives 40 points, otherwise 1.</source>
      <translation>Över {limit} ger 40 poäng, annars 1.</translation>
    </message>
    <message>
      <source>Over {limit}: {points}</source>
      <translation>Över {limit}: {points}</translation>
    </message>
    <message>
      <source>Own total</source>
      <translation>Egen summa</translation>
    </message>
    <message>
      <source>Page Down</source>
      <translation>Page Down</translation>
    </message>
    <message>
      <source>Page {page} of {pages}</source>
      <translation>Sida {page} av {pages}</translation>
    </message>
    <message>
      <source>Paper</source>
      <translation>Papper</translation>
    </message>
    <message>
      <source>Paste or type the names here, or drop a file.</source>
      <translation>Klistra in eller skriv namnen här, eller släpp en fil.</translation>
    </message>
    <message>
      <source>Perfect</source>
      <translation>Perfekt</translation>
    </message>
    <message>
      <source>Pick a die to add.</source>
      <translation>Välj en tärning att lägga till.</translation>
    </message>
    <message>
      <source>Pick a die to take away.</source>
      <translation>Välj en tärning att dra ifrån.</translation>
    </message>
    <message>
      <source>Pick dice, add and take away. A sums game from Norway.</source>
      <translation>Välj tärningar, lägg till och dra ifrån. Ett räknespel från Norge.</translation>
    </message>
    <message>
      <source>Pick two dice to add up.</source>
      <translation>Välj två tärningar att lägga ihop.</translation>
    </message>
    <message numerus="yes">
      <source>Pick {n} dice first</source>
      <translation>
        <numerusform>Välj en tärning först</numerusform>
        <numerusform>Välj {n} tärningar först</numerusform>
      </translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Placering</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>Spela</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>Spela igen</translation>
    </message>
    <message>
      <source>Play in {count} teams</source>
      <translation>Spela i {count} lag</translation>
    </message>
    <message>
      <source>Play {count} rounds, so that everyone gets a turn</source>
      <translation>Spela {count} omgångar, så att alla får kasta</translation>
    </message>
    <message>
      <source>Player {number}</source>
      <translation>Spelare {number}</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>Spelare</translation>
    </message>
    <message>
      <source>Players…</source>
      <translation>Spelare…</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>Öva på</translation>
    </message>
    <message>
      <source>Previous experiment</source>
      <translation>Förra experimentet</translation>
    </message>
    <message>
      <source>Previous turn</source>
      <translation>Förra turen</translation>
    </message>
    <message>
      <source>Print or export</source>
      <translation>Skriv ut eller exportera</translation>
    </message>
    <message>
      <source>Printed {date}</source>
      <translation>Utskrivet {date}</translation>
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
      <translation>Protokoll</translation>
    </message>
    <message>
      <source>Pupil</source>
      <translation>Elev</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>Avsluta</translation>
    </message>
    <message>
      <source>Read the dice and sums aloud</source>
      <translation>Läs upp tärningar och uträkningar</translation>
    </message>
    <message>
      <source>Remove {name}</source>
      <translation>Ta bort {name}</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Ersätt</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Rapport</translation>
    </message>
    <message>
      <source>Reroll</source>
      <translation>Kasta om</translation>
    </message>
    <message>
      <source>Reroll twice without a five: 25 points.</source>
      <translation>Två omkast utan en enda femma ger 25.</translation>
    </message>
    <message>
      <source>Reroll twice. No five at the end gives 25.</source>
      <translation>Kasta om två gånger. Utan femmor får du 25.</translation>
    </message>
    <message numerus="yes">
      <source>Reroll {n} dice</source>
      <translation>
        <numerusform>Kasta om {n} tärning</numerusform>
        <numerusform>Kasta om {n} tärningar</numerusform>
      </translation>
    </message>
    <message>
      <source>Restore a backup…</source>
      <translation>Återställ en säkerhetskopia…</translation>
    </message>
    <message>
      <source>Restored: {games} and {classes}.</source>
      <translation>Återställt: {games} och {classes}.</translation>
    </message>
    <message>
      <source>Restore…</source>
      <translation>Återställ…</translation>
    </message>
    <message>
      <source>Restoring</source>
      <translation>Återställer</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Genomgång</translation>
    </message>
    <message>
      <source>Right answer: {answer}</source>
      <translation>Rätt svar: {answer}</translation>
    </message>
    <message>
      <source>Right on the first try. One sum can be of several kinds.</source>
      <translation>Rätt på första försöket. En uppgift kan höra till flera sorter.</translation>
    </message>
    <message>
      <source>Right on {bid}: {points}</source>
      <translation>Mitt i prick på {bid}: {points}</translation>
    </message>
    <message>
      <source>Right!</source>
      <translation>Rätt!</translation>
    </message>
    <message>
      <source>Round</source>
      <translation>Omgång</translation>
    </message>
    <message>
      <source>Round {n}</source>
      <translation>Omgång {n}</translation>
    </message>
    <message>
      <source>Round {round} of {rounds}</source>
      <translation>Omgång {round} av {rounds}</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Omgångar</translation>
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
      <translation>Spara en säkerhetskopia</translation>
    </message>
    <message>
      <source>Save as</source>
      <translation>Spara som</translation>
    </message>
    <message>
      <source>Save as CSV…</source>
      <translation>Spara som CSV…</translation>
    </message>
    <message>
      <source>Save as PDF…</source>
      <translation>Spara som PDF…</translation>
    </message>
    <message>
      <source>Save as record file…</source>
      <translation>Spara som spelfil…</translation>
    </message>
    <message>
      <source>Save for Excel…</source>
      <translation>Spara för Excel…</translation>
    </message>
    <message>
      <source>Saved as “{file}”.</source>
      <translation>Sparat som ”{file}”.</translation>
    </message>
    <message>
      <source>Saved games</source>
      <translation>Sparade spel</translation>
    </message>
    <message>
      <source>Score sheet for {game}</source>
      <translation>Protokoll för {game}</translation>
    </message>
    <message>
      <source>Screen and sound</source>
      <translation>Bild och ljud</translation>
    </message>
    <message>
      <source>Search for a player or a game</source>
      <translation>Sök efter en spelare eller ett spel</translation>
    </message>
    <message>
      <source>Set aside</source>
      <translation>Lägg åt sidan</translation>
    </message>
    <message>
      <source>Sets aside {dice}</source>
      <translation>Lägger {dice} åt sidan</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>Inställningar</translation>
    </message>
    <message>
      <source>Sheet number</source>
      <translation>Bladnummer</translation>
    </message>
    <message>
      <source>Sheet {number}</source>
      <translation>Blad {number}</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Visa</translation>
    </message>
    <message>
      <source>Show</source>
      <comment>a level</comment>
      <translation>Visa svaret</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Visa mig</translation>
    </message>
    <message>
      <source>Show on the projector</source>
      <translation>Visa på projektorn</translation>
    </message>
    <message>
      <source>Show the answer</source>
      <translation>Visa svaret</translation>
    </message>
    <message>
      <source>Shuffle</source>
      <translation>Blanda ordningen</translation>
    </message>
    <message>
      <source>Shut your eyes and shake!</source>
      <translation>Blunda och skaka!</translation>
    </message>
    <message>
      <source>Shut your eyes, {name}!</source>
      <translation>Blunda, {name}!</translation>
    </message>
    <message>
      <source>So says the troll.</source>
      <translation>Så säger trollet.</translation>
    </message>
    <message>
      <source>So says the troll. Is it true?</source>
      <translation>Så säger trollet. Är det sant?</translation>
    </message>
    <message>
      <source>Something went wrong in Omkast. No move has been lost.</source>
      <translation>Något gick fel i Omkast. Inget drag har gått förlorat.</translation>
    </message>
    <message>
      <source>Sound</source>
      <translation>Ljud</translation>
    </message>
    <message>
      <source>Sound off</source>
      <translation>Ljud av</translation>
    </message>
    <message>
      <source>Space</source>
      <translation>Mellanslag</translation>
    </message>
    <message>
      <source>Space: the next step. It never writes a score.</source>
      <translation>Mellanslag: nästa steg. Det skriver aldrig in poäng.</translation>
    </message>
    <message>
      <source>Standard rules</source>
      <translation>Vanliga regler</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Starta</translation>
    </message>
    <message>
      <source>Statistics</source>
      <translation>Statistik</translation>
    </message>
    <message>
      <source>Stay low!</source>
      <translation>Kasta lågt!</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>Bakåt</translation>
    </message>
    <message>
      <source>Step forward</source>
      <translation>Framåt</translation>
    </message>
    <message>
      <source>Step through</source>
      <translation>Kast för kast</translation>
    </message>
    <message>
      <source>Stop here.</source>
      <translation>Stanna här.</translation>
    </message>
    <message>
      <source>Subtracting</source>
      <translation>Subtraktion</translation>
    </message>
    <message>
      <source>Summa with its digits turned round.</source>
      <translation>Summa med siffrorna baklänges.</translation>
    </message>
    <message>
      <source>Summa {summa} gives Snurr {snurr}. It works {often}.</source>
      <translation>Summa {summa} ger Snurr {snurr}. Det går {often}.</translation>
    </message>
    <message>
      <source>Summa {summa} turns into {snurr} on Snurr!</source>
      <translation>Summa {summa} blir {snurr} på Snurr!</translation>
    </message>
    <message>
      <source>Sums are counted in Pluss og minus, at the levels On paper and In the head.</source>
      <translation>Svaren räknas i Pluss og minus, på nivåerna På papper och I huvudet.</translation>
    </message>
    <message>
      <source>Sums that were missed</source>
      <translation>Uppgifter som blev fel</translation>
    </message>
    <message>
      <source>Swap the screens</source>
      <translation>Byt plats på skärmarna</translation>
    </message>
    <message>
      <source>Take the rows from the top, one at a time. Everyone plays a row before the next one begins.</source>
      <translation>Ta raderna uppifrån, en i taget. Alla spelar en rad innan nästa börjar.</translation>
    </message>
    <message>
      <source>Take {dice}.</source>
      <translation>Ta det som lyser: {dice}.</translation>
    </message>
    <message>
      <source>Teacher’s report</source>
      <translation>Lärarrapport</translation>
    </message>
    <message>
      <source>Teams</source>
      <translation>Lag</translation>
    </message>
    <message numerus="yes">
      <source>That gives about {n} points.</source>
      <translation>
        <numerusform>Det ger ungefär {n} poäng.</numerusform>
        <numerusform>Det ger ungefär {n} poäng.</numerusform>
      </translation>
    </message>
    <message>
      <source>The A4 sheet, to send or keep.</source>
      <translation>A4-bladet, att skicka eller spara.</translation>
    </message>
    <message>
      <source>The Bears</source>
      <translation>Björnarna</translation>
    </message>
    <message>
      <source>The Beavers</source>
      <translation>Bävrarna</translation>
    </message>
    <message>
      <source>The Eagles</source>
      <translation>Örnarna</translation>
    </message>
    <message>
      <source>The Foxes</source>
      <translation>Rävarna</translation>
    </message>
    <message>
      <source>The Hares</source>
      <translation>Hararna</translation>
    </message>
    <message>
      <source>The Moose</source>
      <translation>Älgarna</translation>
    </message>
    <message>
      <source>The Otters</source>
      <translation>Uttrarna</translation>
    </message>
    <message>
      <source>The Owls</source>
      <translation>Ugglorna</translation>
    </message>
    <message>
      <source>The Seals</source>
      <translation>Sälarna</translation>
    </message>
    <message>
      <source>The Squirrels</source>
      <translation>Ekorrarna</translation>
    </message>
    <message>
      <source>The Swedish rule text counts 16 rows from Summa to Crazy. There are 12.</source>
      <translation>Den svenska regeltexten räknar 16 rader från Summa till Crazy. De är 12.</translation>
    </message>
    <message>
      <source>The Whales</source>
      <translation>Valarna</translation>
    </message>
    <message>
      <source>The Wolves</source>
      <translation>Vargarna</translation>
    </message>
    <message>
      <source>The answer is shown: {sum}</source>
      <translation>Svaret visas: {sum}</translation>
    </message>
    <message>
      <source>The backup holds {games} and {classes}.</source>
      <translation>Säkerhetskopian innehåller {games} och {classes}.</translation>
    </message>
    <message>
      <source>The best score in every row makes 966, but that is not the best game. Settle for a Summa of 119, and Snurr turns it into 911: that makes 1350.</source>
      <translation>Högsta poäng på varje rad blir 966, men det går att få mer. Nöj dig med Summa 119, så vänder Snurr det till 911. Då blir det 1350.</translation>
    </message>
    <message>
      <source>The best sum of three throws counts.</source>
      <translation>Bästa summan av tre kast räknas.</translation>
    </message>
    <message>
      <source>The best throw: {points}</source>
      <translation>Bästa kastet: {points}</translation>
    </message>
    <message>
      <source>The bid: {points}</source>
      <translation>Budet: {points}</translation>
    </message>
    <message>
      <source>The class can see this screen. Show it anyway?</source>
      <translation>Klassen ser den här skärmen. Vill du visa det ändå?</translation>
    </message>
    <message>
      <source>The class sees a family name only where two share a given name.</source>
      <translation>Klassen ser efternamn bara när två har samma förnamn.</translation>
    </message>
    <message>
      <source>The computer plays each turn as well as it can.</source>
      <translation>Datorn spelar så bra den kan varje gång.</translation>
    </message>
    <message>
      <source>The details are in {file}.</source>
      <translation>Detaljerna finns i {file}.</translation>
    </message>
    <message>
      <source>The diamond and the number in brackets show perfect play.</source>
      <translation>Romben och talet inom parentes visar perfekt spel.</translation>
    </message>
    <message>
      <source>The dice have already been thrown. If you undo, the same dice will come again, and this game will not count as a personal best.</source>
      <translation>Tärningarna är redan kastade. Om du ångrar kommer samma tärningar igen, och spelet kan inte bli personligt rekord.</translation>
    </message>
    <message>
      <source>The dice have landed.</source>
      <translation>Tärningarna har landat.</translation>
    </message>
    <message>
      <source>The dice showed {dice}</source>
      <translation>Tärningarna visade {dice}</translation>
    </message>
    <message>
      <source>The first page</source>
      <translation>Första sidan</translation>
    </message>
    <message>
      <source>The floor</source>
      <translation>Golvet</translation>
    </message>
    <message>
      <source>The floor die may be picked up</source>
      <translation>Golvtärningen får plockas upp</translation>
    </message>
    <message>
      <source>The floor die stays</source>
      <translation>Golvtärningen ligger kvar</translation>
    </message>
    <message>
      <source>The game begins.</source>
      <translation>Spelet börjar.</translation>
    </message>
    <message>
      <source>The game is not finished</source>
      <translation>Spelet är inte färdigspelat</translation>
    </message>
    <message>
      <source>The latest game</source>
      <translation>Senaste spelet</translation>
    </message>
    <message>
      <source>The latest moves could not be saved. Quit anyway?</source>
      <translation>De senaste dragen har inte kunnat sparas. Vill du avsluta ändå?</translation>
    </message>
    <message>
      <source>The latest totals: {totals}</source>
      <translation>De senaste resultaten: {totals}</translation>
    </message>
    <message>
      <source>The levels differ; see More choices.</source>
      <translation>Nivåerna är olika; se Fler val.</translation>
    </message>
    <message>
      <source>The mean on each row</source>
      <translation>Snittet på varje rad</translation>
    </message>
    <message>
      <source>The players add up their own totals</source>
      <translation>Spelarna räknar ihop sina poäng själva</translation>
    </message>
    <message>
      <source>The players change places.</source>
      <translation>Spelarna byter plats.</translation>
    </message>
    <message>
      <source>The printer did not start. Try saving as PDF instead.</source>
      <translation>Skrivaren startade inte. Prova att spara som PDF i stället.</translation>
    </message>
    <message>
      <source>The projector is blanked (B)</source>
      <translation>Projektorn är släckt (B)</translation>
    </message>
    <message>
      <source>The pupil answers each step, with the number line in view.</source>
      <translation>Eleven svarar på varje steg och ser tallinjen.</translation>
    </message>
    <message>
      <source>The pupil gives only the round’s result.</source>
      <translation>Eleven svarar bara på vad hela omgången blir.</translation>
    </message>
    <message>
      <source>The pupils’ names</source>
      <translation>Elevernas namn</translation>
    </message>
    <message>
      <source>The right dice</source>
      <translation>Rätt tärningar</translation>
    </message>
    <message>
      <source>The rows from Spel to Thup, added up.</source>
      <translation>Raderna från Spel till Thup tillsammans.</translation>
    </message>
    <message>
      <source>The rows from Summa down, added up.</source>
      <translation>Raderna från Summa och nedåt, hoplagda.</translation>
    </message>
    <message>
      <source>The same number always gives the same sheet.</source>
      <translation>Samma nummer ger alltid samma blad.</translation>
    </message>
    <message>
      <source>The stunts are for fun. Nobody checks them, and they never change a score.</source>
      <translation>Upptågen är till för att ha kul. Ingen kontrollerar dem, och de ändrar aldrig poängen.</translation>
    </message>
    <message>
      <source>The total is the 12 rows from Summa to Crazy. The highest total wins, and equal totals share the place.</source>
      <translation>Till slut räknas de 12 raderna från Summa till Crazy ihop. Den som har mest vinner, och de som har lika delar platsen.</translation>
    </message>
    <message>
      <source>The troll fibbed!</source>
      <translation>Trollet lurades!</translation>
    </message>
    <message>
      <source>The troll will look for you.</source>
      <translation>Trollet tittar åt dig.</translation>
    </message>
    <message>
      <source>The undersides count!</source>
      <translation>Undersidorna räknas!</translation>
    </message>
    <message>
      <source>The undersides: {points}</source>
      <translation>Undersidorna: {points}</translation>
    </message>
    <message>
      <source>The whole class</source>
      <translation>Hela klassen</translation>
    </message>
    <message>
      <source>The whole class together</source>
      <translation>Hela klassen tillsammans</translation>
    </message>
    <message>
      <source>They catch up on the rounds that they have missed.</source>
      <translation>Den som kommer sent får spela ikapp.</translation>
    </message>
    <message>
      <source>This computer has no voice for this language.</source>
      <translation>Den här datorn har ingen röst för det här språket.</translation>
    </message>
    <message>
      <source>This is how it goes.</source>
      <translation>Titta, vi räknar tillsammans.</translation>
    </message>
    <message>
      <source>This round: {points}</source>
      <translation>Den här omgången: {points}</translation>
    </message>
    <message>
      <source>This will be the last round.</source>
      <translation>Det här blir sista omgången.</translation>
    </message>
    <message>
      <source>Three or more threes give their sum, tripled.</source>
      <translation>Minst tre treor ger treornas summa gånger 3.</translation>
    </message>
    <message>
      <source>Three or more threes give their sum.</source>
      <translation>Minst tre treor ger treornas summa.</translation>
    </message>
    <message>
      <source>Throw</source>
      <translation>Kasta</translation>
    </message>
    <message>
      <source>Throw all five dice. Keep the ones you like and throw the rest again, at most twice. You may let go of a die that you have kept.</source>
      <translation>Kasta alla fem tärningarna. Behåll dem du vill och kasta om resten, högst två gånger. Du får släppa en tärning som du har behållit.</translation>
    </message>
    <message>
      <source>Throw behind your back!</source>
      <translation>Kasta bakom ryggen!</translation>
    </message>
    <message>
      <source>Throw every {face} again!</source>
      <translation>Kasta om varje {face}:a!</translation>
    </message>
    <message>
      <source>Throw five dice and set two aside. Then throw the rest, and set one aside each time.</source>
      <translation>Kasta fem tärningar och lägg två åt sidan. Kasta sedan resten, och lägg en åt sidan varje gång.</translation>
    </message>
    <message>
      <source>Throw five dice. Pick two, and add them up.</source>
      <translation>Kasta fem tärningar. Välj två och lägg ihop dem.</translation>
    </message>
    <message>
      <source>Throw now</source>
      <translation>Kasta nu</translation>
    </message>
    <message>
      <source>Throw the dice!</source>
      <translation>Kasta tärningarna!</translation>
    </message>
    <message>
      <source>Throw the last die, and take it away. That is your score for the round.</source>
      <translation>Kasta sista tärningen och dra ifrån den. Det blir din poäng för omgången.</translation>
    </message>
    <message>
      <source>Throw the last two. Pick one, and add it.</source>
      <translation>Kasta de två som är kvar. Välj en och lägg till den.</translation>
    </message>
    <message>
      <source>Throw the other three. Pick one, and take it away.</source>
      <translation>Kasta de andra tre. Välj en och dra ifrån den.</translation>
    </message>
    <message>
      <source>Throw them all again.</source>
      <translation>Kasta om alla.</translation>
    </message>
    <message>
      <source>Throw them all, the floor die too.</source>
      <translation>Kasta om alla, golvtärningen också.</translation>
    </message>
    <message>
      <source>Throw {count} gives {dice}</source>
      <translation>Kast {count} ger {dice}</translation>
    </message>
    <message>
      <source>Throw {count} times</source>
      <translation>Kasta {count} gånger</translation>
    </message>
    <message>
      <source>Throw {number} of {of}</source>
      <translation>Kast {number} av {of}</translation>
    </message>
    <message numerus="yes">
      <source>Throw {n} dice</source>
      <translation>
        <numerusform>Kasta {n} tärning</numerusform>
        <numerusform>Kasta {n} tärningar</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>Throw {n} dice and enter them.</source>
      <translation>
        <numerusform>Kasta {n} tärning och mata in den.</numerusform>
        <numerusform>Kasta {n} tärningar och mata in dem.</numerusform>
      </translation>
    </message>
    <message>
      <source>Throw, then enter your final dice.</source>
      <translation>Kasta klart och mata in tärningarna.</translation>
    </message>
    <message>
      <source>Together</source>
      <translation>Tillsammans</translation>
    </message>
    <message>
      <source>Too few {faces}: {points}</source>
      <translation>För få {faces}: {points}</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Totalt</translation>
    </message>
    <message>
      <source>Turned over: these are the undersides!</source>
      <translation>Vända! Det här är undersidorna.</translation>
    </message>
    <message>
      <source>Twice the sum.</source>
      <translation>Dubbla summan.</translation>
    </message>
    <message>
      <source>Twice the sum. Reroll at least once.</source>
      <translation>Dubbla summan. Minst ett omkast.</translation>
    </message>
    <message>
      <source>Type your answer first</source>
      <translation>Skriv ditt svar först</translation>
    </message>
    <message>
      <source>Uggle-Gluten: 20 gives 1</source>
      <translation>Uggle-Gluten: 20 ger 1</translation>
    </message>
    <message>
      <source>Uggle-Gluten: 20 gives 40</source>
      <translation>Uggle-Gluten: 20 ger 40</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Ångra</translation>
    </message>
    <message>
      <source>Unfinished only</source>
      <translation>Bara pågående</translation>
    </message>
    <message>
      <source>Unfinished: round {round} of {of}</source>
      <translation>Pågår: omgång {round} av {of}</translation>
    </message>
    <message>
      <source>Watch out for the fives!</source>
      <translation>Akta dig för femmorna!</translation>
    </message>
    <message>
      <source>We throw real dice</source>
      <translation>Vi kastar riktiga tärningar</translation>
    </message>
    <message>
      <source>Well played, everyone!</source>
      <translation>Bra spelat, allihop!</translation>
    </message>
    <message>
      <source>What are three or more threes worth in Whomp?</source>
      <translation>Vad ger minst tre treor i Whomp?</translation>
    </message>
    <message>
      <source>What does it make?</source>
      <translation>Vad blir det?</translation>
    </message>
    <message>
      <source>What is exactly 20 worth in Uggle-Gluten?</source>
      <translation>Vad ger precis 20 i Uggle-Gluten?</translation>
    </message>
    <message>
      <source>What is {sum}?</source>
      <translation>Vad blir {sum}?</translation>
    </message>
    <message>
      <source>What to throw</source>
      <translation>Vad som ska kastas</translation>
    </message>
    <message>
      <source>When does a five spoil Bwap?</source>
      <translation>När förstör en femma Bwap?</translation>
    </message>
    <message>
      <source>Which of these are the pupils?</source>
      <translation>Vilka av de här är eleverna?</translation>
    </message>
    <message>
      <source>Which round?</source>
      <translation>Vilken omgång?</translation>
    </message>
    <message>
      <source>Which sum will you hit?</source>
      <translation>Vilken summa ska du pricka?</translation>
    </message>
    <message>
      <source>Who does the sums?</source>
      <translation>Hur ska det räknas?</translation>
    </message>
    <message>
      <source>Who wins?</source>
      <translation>Vem vinner?</translation>
    </message>
    <message>
      <source>Whomp counts the sum</source>
      <translation>Whomp ger summan</translation>
    </message>
    <message>
      <source>Whomp counts triple</source>
      <translation>Whomp ger trippelt</translation>
    </message>
    <message>
      <source>Whose dice?</source>
      <translation>Vems tärningar?</translation>
    </message>
    <message>
      <source>Winner: {name}</source>
      <translation>Vinnare: {name}</translation>
    </message>
    <message>
      <source>Winners: {names}</source>
      <translation>Vinnare: {names}</translation>
    </message>
    <message>
      <source>Wins</source>
      <translation>Vinster</translation>
    </message>
    <message>
      <source>With an answer key</source>
      <translation>Med facit</translation>
    </message>
    <message>
      <source>Without {faces}: {points}</source>
      <translation>Utan {faces}: {points}</translation>
    </message>
    <message>
      <source>Work out one step at a time. Draw your hops on the number line.</source>
      <translation>Räkna ett steg i taget. Rita dina hopp på tallinjen.</translation>
    </message>
    <message>
      <source>Worksheet</source>
      <translation>Arbetsblad</translation>
    </message>
    <message>
      <source>Worksheets and score sheets</source>
      <translation>Arbetsblad och protokoll</translation>
    </message>
    <message>
      <source>Worksheets…</source>
      <translation>Arbetsblad…</translation>
    </message>
    <message>
      <source>Write</source>
      <translation>Skriv in</translation>
    </message>
    <message>
      <source>Write {points}</source>
      <translation>Skriv in {points}</translation>
    </message>
    <message>
      <source>Writes {points}</source>
      <translation>Skriver in {points}</translation>
    </message>
    <message>
      <source>Wrong dice? Double-click, or press F2.</source>
      <translation>Fel tärningar? Dubbelklicka eller tryck F2.</translation>
    </message>
    <message>
      <source>Yes, there was one</source>
      <translation>Ja, det kom en</translation>
    </message>
    <message>
      <source>Yodel-ay-hee-hoo!</source>
      <translation>Joddeli-joddeli-hoo!</translation>
    </message>
    <message>
      <source>You are keeping all the dice</source>
      <translation>Du behåller alla tärningar</translation>
    </message>
    <message>
      <source>You choose them on the start screen. The first answer is the usual one.</source>
      <translation>Ni väljer dem på startsidan. Det första svaret är det vanliga.</translation>
    </message>
    <message>
      <source>You get points {often}.</source>
      <translation>Du får poäng {often}.</translation>
    </message>
    <message>
      <source>You get {points} points {often}.</source>
      <translation>Du får {points} poäng {often}.</translation>
    </message>
    <message>
      <source>You hit {bid} {often}.</source>
      <translation>Du prickar {bid} {often}.</translation>
    </message>
    <message>
      <source>You may pick the floor die up.</source>
      <translation>Du får plocka upp golvtärningen.</translation>
    </message>
    <message>
      <source>Your bid. You always get it.</source>
      <translation>Ditt bud. Det får du alltid.</translation>
    </message>
    <message>
      <source>Your neighbour throws for you!</source>
      <translation>Grannen kastar åt dig!</translation>
    </message>
    <message>
      <source>Your own dice</source>
      <translation>Era egna tärningar</translation>
    </message>
    <message>
      <source>a bid is from {low} to {high}</source>
      <translation>ett bud är från {low} till {high}</translation>
    </message>
    <message>
      <source>a die lands on the floor only in Spel's first throw</source>
      <translation>en tärning hamnar på golvet bara i första kastet i Spel</translation>
    </message>
    <message>
      <source>a die shows 1 to 6, not {found}</source>
      <translation>en tärning visar 1 till 6, inte {found}</translation>
    </message>
    <message>
      <source>a five in a reroll does not matter here</source>
      <translation>en femma i ett omkast spelar ingen roll här</translation>
    </message>
    <message>
      <source>a game has at most {most} players</source>
      <translation>ett spel kan ha högst {most} spelare</translation>
    </message>
    <message>
      <source>a move must be text</source>
      <translation>ett drag måste vara text</translation>
    </message>
    <message>
      <source>a name has more than {most} characters</source>
      <translation>ett namn har fler än {most} tecken</translation>
    </message>
    <message>
      <source>a name holds a line break or another control character</source>
      <translation>ett namn innehåller en radbrytning eller ett annat styrtecken</translation>
    </message>
    <message>
      <source>a name is empty</source>
      <translation>ett namn är tomt</translation>
    </message>
    <message>
      <source>a name is not valid Unicode</source>
      <translation>ett namn är inte giltig Unicode</translation>
    </message>
    <message>
      <source>a number in the record is far too long</source>
      <translation>ett tal i spelfilen är alldeles för långt</translation>
    </message>
    <message>
      <source>a throw lists five places, each a face or a dot</source>
      <translation>ett kast har fem platser, var och en med en siffra eller en punkt</translation>
    </message>
    <message>
      <source>a whole number is needed, not “{found}”</source>
      <translation>här behövs ett heltal, inte ”{found}”</translation>
    </message>
    <message numerus="yes">
      <source>about {n} times in {out_of}</source>
      <translation>
        <numerusform>ungefär {n} gång av {out_of}</numerusform>
        <numerusform>ungefär {n} gånger av {out_of}</numerusform>
      </translation>
    </message>
    <message>
      <source>all five dice must be thrown</source>
      <translation>alla fem tärningarna måste kastas</translation>
    </message>
    <message numerus="yes">
      <source>and {n} more</source>
      <translation>
        <numerusform>och {n} till</numerusform>
        <numerusform>och {n} till</numerusform>
      </translation>
    </message>
    <message>
      <source>at least one die must be thrown</source>
      <translation>minst en tärning måste kastas</translation>
    </message>
    <message>
      <source>bid {bid}</source>
      <translation>bjud {bid}</translation>
    </message>
    <message>
      <source>dice must be set aside first</source>
      <translation>först måste tärningar läggas åt sidan</translation>
    </message>
    <message>
      <source>every time</source>
      <translation>varje gång</translation>
    </message>
    <message>
      <source>exactly one die must land on the floor in this throw</source>
      <translation>precis en tärning ska hamna på golvet i det här kastet</translation>
    </message>
    <message>
      <source>exactly the dice that are not set aside must be thrown</source>
      <translation>precis de tärningar som inte är lagda åt sidan ska kastas</translation>
    </message>
    <message>
      <source>fives</source>
      <translation>femmor</translation>
    </message>
    <message>
      <source>fours</source>
      <translation>fyror</translation>
    </message>
    <message>
      <source>hardly ever</source>
      <translation>nästan aldrig</translation>
    </message>
    <message>
      <source>keep {dice}</source>
      <translation>behåll {dice}</translation>
    </message>
    <message>
      <source>line {line} is not valid Unicode</source>
      <translation>rad {line} är inte giltig Unicode</translation>
    </message>
    <message>
      <source>makes</source>
      <translation>är lika med</translation>
    </message>
    <message>
      <source>minus</source>
      <translation>minus</translation>
    </message>
    <message>
      <source>move {number} (“{move}”): {reason}</source>
      <translation>drag {number} (”{move}”): {reason}</translation>
    </message>
    <message>
      <source>nearly every time</source>
      <translation>nästan varje gång</translation>
    </message>
    <message>
      <source>no bid can be made now</source>
      <translation>det går inte att lägga ett bud nu</translation>
    </message>
    <message>
      <source>no die can be set aside now</source>
      <translation>ingen tärning kan läggas åt sidan nu</translation>
    </message>
    <message>
      <source>no game has been played yet</source>
      <translation>inget spel har spelats än</translation>
    </message>
    <message>
      <source>no pupils’ names were found; put one name on each line</source>
      <translation>inga elevnamn hittades; skriv ett namn på varje rad</translation>
    </message>
    <message>
      <source>no sum is waiting for an answer</source>
      <translation>ingen uppgift väntar på svar</translation>
    </message>
    <message>
      <source>nothing can be saved just now: the disk is full, or the folder {folder} cannot be written. You can play on and export the game; it is saved as soon as that is possible</source>
      <translation>inget kan sparas just nu: disken är full, eller så går det inte att skriva i mappen {folder}. Du kan spela vidare och exportera spelet; det sparas så fort det går</translation>
    </message>
    <message>
      <source>nothing may follow “{verb}”</source>
      <translation>inget får stå efter ”{verb}”</translation>
    </message>
    <message>
      <source>ones</source>
      <translation>ettor</translation>
    </message>
    <message>
      <source>only dice that were typed in can be corrected</source>
      <translation>bara inskrivna tärningar kan rättas</translation>
    </message>
    <message>
      <source>permission was denied</source>
      <translation>behörighet saknas</translation>
    </message>
    <message>
      <source>plus</source>
      <translation>plus</translation>
    </message>
    <message>
      <source>sixes</source>
      <translation>sexor</translation>
    </message>
    <message>
      <source>something is missing after “{verb}”</source>
      <translation>något saknas efter ”{verb}”</translation>
    </message>
    <message>
      <source>stop</source>
      <translation>stanna</translation>
    </message>
    <message>
      <source>take {dice}</source>
      <translation>ta {dice}</translation>
    </message>
    <message>
      <source>that die is already set aside</source>
      <translation>den tärningen är redan lagd åt sidan</translation>
    </message>
    <message>
      <source>that game is no longer among the saved games</source>
      <translation>det spelet finns inte längre bland de sparade spelen</translation>
    </message>
    <message>
      <source>that is possible only with real dice</source>
      <translation>det går bara med riktiga tärningar</translation>
    </message>
    <message>
      <source>that is the wrong number of dice for this row</source>
      <translation>det är fel antal tärningar för den här raden</translation>
    </message>
    <message>
      <source>that player has already left</source>
      <translation>den spelaren har redan gått</translation>
    </message>
    <message>
      <source>the backup is damaged</source>
      <translation>säkerhetskopian är skadad</translation>
    </message>
    <message>
      <source>the backup is from a newer Omkast (format version {version})</source>
      <translation>säkerhetskopian kommer från en nyare version av Omkast (formatversion {version})</translation>
    </message>
    <message>
      <source>the bid comes before the first throw</source>
      <translation>budet kommer före första kastet</translation>
    </message>
    <message>
      <source>the dice have not been thrown yet</source>
      <translation>tärningarna är inte kastade än</translation>
    </message>
    <message>
      <source>the disk is full</source>
      <translation>disken är full</translation>
    </message>
    <message>
      <source>the file is cut short</source>
      <translation>slutet av filen saknas</translation>
    </message>
    <message>
      <source>the file is empty</source>
      <translation>filen är tom</translation>
    </message>
    <message>
      <source>the file is larger than {megabytes} MB</source>
      <translation>filen är större än {megabytes} MB</translation>
    </message>
    <message>
      <source>the file of saved games was damaged. Games recovered: {games}. The damaged file is kept as {file}</source>
      <translation>filen med sparade spel var skadad. Räddade spel: {games}. Den skadade filen finns kvar som {file}</translation>
    </message>
    <message>
      <source>the final dice stand for the whole turn, and this turn has a throw already</source>
      <translation>de sista tärningarna gäller hela turen, och den här turen har redan ett kast</translation>
    </message>
    <message>
      <source>the floor die stays on the floor</source>
      <translation>tärningen på golvet får ligga kvar</translation>
    </message>
    <message>
      <source>the folder does not exist</source>
      <translation>mappen finns inte</translation>
    </message>
    <message>
      <source>the game is over</source>
      <translation>spelet är slut</translation>
    </message>
    <message>
      <source>the last player cannot leave</source>
      <translation>den sista spelaren kan inte gå</translation>
    </message>
    <message>
      <source>the last round has been played</source>
      <translation>sista omgången är redan spelad</translation>
    </message>
    <message>
      <source>the list has more than {most} names</source>
      <translation>listan har fler än {most} namn</translation>
    </message>
    <message>
      <source>the list is far too large for a class of at most {most} names</source>
      <translation>listan är alldeles för stor för en klass med högst {most} namn</translation>
    </message>
    <message>
      <source>the number of dice to set aside now is {count}</source>
      <translation>antalet tärningar som ska läggas åt sidan nu är {count}</translation>
    </message>
    <message>
      <source>the order must name every player once</source>
      <translation>ordningen måste ta med varje spelare en gång</translation>
    </message>
    <message>
      <source>the places are 1 to 5, each named once</source>
      <translation>platserna är 1 till 5, och var och en nämns en gång</translation>
    </message>
    <message>
      <source>the record has no players</source>
      <translation>spelfilen har inga spelare</translation>
    </message>
    <message>
      <source>the record is damaged at line {line}, column {column}</source>
      <translation>spelfilen är skadad på rad {line}, kolumn {column}</translation>
    </message>
    <message>
      <source>the record is from a newer Omkast (format version {version})</source>
      <translation>spelfilen kommer från ett nyare Omkast (formatversion {version})</translation>
    </message>
    <message>
      <source>the record is nested too deeply</source>
      <translation>spelfilen har för många nivåer i varandra</translation>
    </message>
    <message>
      <source>the saved games are damaged; open the window to recover what can be read</source>
      <translation>de sparade spelen är skadade; öppna fönstret för att rädda det som går att läsa</translation>
    </message>
    <message>
      <source>the saved games are from a newer Omkast (database version {version})</source>
      <translation>de sparade spelen kommer från en nyare version av Omkast (databasversion {version})</translation>
    </message>
    <message>
      <source>the saved games cannot be read</source>
      <translation>de sparade spelen går inte att läsa</translation>
    </message>
    <message>
      <source>the sum must be answered first</source>
      <translation>uppgiften måste besvaras först</translation>
    </message>
    <message>
      <source>the system said: {message}</source>
      <translation>systemet svarade: {message}</translation>
    </message>
    <message>
      <source>the workbook is damaged</source>
      <translation>arbetsboken är skadad</translation>
    </message>
    <message>
      <source>the workbook is larger than {megabytes} MB when unpacked</source>
      <translation>arbetsboken är större än {megabytes} MB uppackad</translation>
    </message>
    <message>
      <source>there are no throws left in this turn</source>
      <translation>det finns inga kast kvar den här turen</translation>
    </message>
    <message>
      <source>there is no level “{found}”</source>
      <translation>det finns ingen nivå ”{found}”</translation>
    </message>
    <message>
      <source>there is no player {number}</source>
      <translation>det finns ingen spelare {number}</translation>
    </message>
    <message>
      <source>there is no such file</source>
      <translation>filen finns inte</translation>
    </message>
    <message>
      <source>there is no such move</source>
      <translation>det finns inget sådant drag</translation>
    </message>
    <message>
      <source>this game has no house rule {found}</source>
      <translation>det här spelet har ingen husregel {found}</translation>
    </message>
    <message>
      <source>this game has no such move</source>
      <translation>det draget finns inte i det här spelet</translation>
    </message>
    <message>
      <source>this is a folder, not a file</source>
      <translation>det här är en mapp, inte en fil</translation>
    </message>
    <message>
      <source>this is a picture</source>
      <translation>det här är en bild</translation>
    </message>
    <message>
      <source>this is already the last round</source>
      <translation>det här är redan sista omgången</translation>
    </message>
    <message>
      <source>this is an old or password-protected Office file; save it as .xlsx or .csv</source>
      <translation>det här är en gammal eller lösenordsskyddad Office-fil; spara den som .xlsx eller .csv</translation>
    </message>
    <message>
      <source>this is not a text file</source>
      <translation>det här är ingen textfil</translation>
    </message>
    <message>
      <source>this is not an Omkast backup</source>
      <translation>det här är ingen säkerhetskopia från Omkast</translation>
    </message>
    <message>
      <source>this is not an Omkast record</source>
      <translation>det här är ingen spelfil från Omkast</translation>
    </message>
    <message>
      <source>this is not an ordinary file</source>
      <translation>det här är ingen vanlig fil</translation>
    </message>
    <message>
      <source>this kind of file is not a class list; use .txt, .csv, .sdv, .tsv or .xlsx</source>
      <translation>den här sortens fil går inte att läsa som klasslista; använd .txt, .csv, .sdv, .tsv eller .xlsx</translation>
    </message>
    <message>
      <source>this saved game is damaged: {reason}</source>
      <translation>det här sparade spelet är skadat: {reason}</translation>
    </message>
    <message>
      <source>this turn needs {least} throws before the score is written</source>
      <translation>det behövs {least} kast innan poängen skrivs in</translation>
    </message>
    <message>
      <source>threes</source>
      <translation>treor</translation>
    </message>
    <message>
      <source>throw them all</source>
      <translation>kasta om alla</translation>
    </message>
    <message>
      <source>times</source>
      <translation>gånger</translation>
    </message>
    <message>
      <source>twos</source>
      <translation>tvåor</translation>
    </message>
    <message>
      <source>{choice}; leave the floor die</source>
      <translation>{choice}; låt golvtärningen ligga</translation>
    </message>
    <message>
      <source>{count} players share first place</source>
      <translation>{count} spelare delar förstaplatsen</translation>
    </message>
    <message>
      <source>{count} thrown: average {mean}</source>
      <translation>{count} försök: i snitt {mean}</translation>
    </message>
    <message>
      <source>{count} times</source>
      <translation>{count} gånger</translation>
    </message>
    <message>
      <source>{day} {month} {year}</source>
      <translation>{day} {month} {year}</translation>
    </message>
    <message>
      <source>{die}, on the floor</source>
      <translation>{die}, på golvet</translation>
    </message>
    <message>
      <source>{die}, picked up from the floor</source>
      <translation>{die}, upplockad från golvet</translation>
    </message>
    <message>
      <source>{die}, set aside</source>
      <translation>{die}, lagd åt sidan</translation>
    </message>
    <message>
      <source>{done} of {owed} rerolls done</source>
      <translation>{done} av {owed} omkast klara</translation>
    </message>
    <message>
      <source>{file} cannot be opened.</source>
      <translation>{file} går inte att öppna.</translation>
    </message>
    <message>
      <source>{first} and {last}</source>
      <translation>{first} och {last}</translation>
    </message>
    <message>
      <source>{first}, then {second}</source>
      <translation>{first}, sedan {second}</translation>
    </message>
    <message>
      <source>{game}, lowest wins</source>
      <translation>{game}, lägst vinner</translation>
    </message>
    <message>
      <source>{gap} away from {bid}: {points}</source>
      <translation>{gap} ifrån {bid}: {points}</translation>
    </message>
    <message>
      <source>{here} of {all} are here</source>
      <translation>{here} av {all} är här</translation>
    </message>
    <message>
      <source>{limit} or less: {points}</source>
      <translation>Inte över {limit}: {points}</translation>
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
      <translation>{name} fick {points}!</translation>
    </message>
    <message>
      <source>{name} joins the game.</source>
      <translation>{name} kommer med i spelet.</translation>
    </message>
    <message>
      <source>{name} leaves the game.</source>
      <translation>{name} lämnar spelet.</translation>
    </message>
    <message>
      <source>{name} wins!</source>
      <translation>{name} vinner!</translation>
    </message>
    <message>
      <source>{name}: another colour and symbol</source>
      <translation>{name}: byt färg och symbol</translation>
    </message>
    <message>
      <source>{name}: costliest choices</source>
      <translation>{name}: valen som kostade mest</translation>
    </message>
    <message>
      <source>{name}’s</source>
      <translation>{name}s</translation>
    </message>
    <message>
      <source>{name}’s</source>
      <comment>after a digit or sign</comment>
      <translation>{name}:s</translation>
    </message>
    <message>
      <source>{name}’s</source>
      <comment>after s, x or z</comment>
      <translation>{name}</translation>
    </message>
    <message numerus="yes">
      <source>{n} classes</source>
      <translation>
        <numerusform>{n} klass</numerusform>
        <numerusform>{n} klasser</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} damaged games were left out.</source>
      <translation>
        <numerusform>{n} skadat spel kom inte med.</numerusform>
        <numerusform>{n} skadade spel kom inte med.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} dice thrown.</source>
      <translation>
        <numerusform>{n} tärning kastad.</numerusform>
        <numerusform>{n} tärningar kastade.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games</source>
      <translation>
        <numerusform>{n} spel</numerusform>
        <numerusform>{n} spel</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} games were here already.</source>
      <translation>
        <numerusform>{n} spel fanns redan här.</numerusform>
        <numerusform>{n} spel fanns redan här.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} more dice</source>
      <translation>
        <numerusform>{n} tärning till</numerusform>
        <numerusform>{n} tärningar till</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} more throws first</source>
      <translation>
        <numerusform>{n} kast till först</numerusform>
        <numerusform>{n} kast till först</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} players</source>
      <translation>
        <numerusform>{n} spelare</numerusform>
        <numerusform>{n} spelare</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} points</source>
      <translation>
        <numerusform>{n} poäng</numerusform>
        <numerusform>{n} poäng</numerusform>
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
        <numerusform>{n} omkast kvar</numerusform>
        <numerusform>{n} omkast kvar</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} rounds</source>
      <translation>
        <numerusform>{n} omgång</numerusform>
        <numerusform>{n} omgångar</numerusform>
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
        <numerusform>{n} rad bedöms inte (ögonbindel, eller bara de sista tärningarna inskrivna).</numerusform>
        <numerusform>{n} rader bedöms inte (ögonbindel, eller bara de sista tärningarna inskrivna).</numerusform>
      </translation>
    </message>
    <message>
      <source>{old} is now called {new}.</source>
      <translation>{old} heter nu {new}.</translation>
    </message>
    <message>
      <source>{percent}%</source>
      <translation>{percent} %</translation>
    </message>
    <message>
      <source>{player} (won)</source>
      <translation>{player} (vann)</translation>
    </message>
    <message>
      <source>{points} points went on a better chance to win. That is no mistake.</source>
      <translation>{points} poäng offrades för en större chans att vinna. Det är inget misstag.</translation>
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
      <translation>{sum} (svarade {tries})</translation>
    </message>
    <message>
      <source>{sum} ({count} times)</source>
      <translation>{sum} ({count} gånger)</translation>
    </message>
    <message>
      <source>{thrower} throws for {player}!</source>
      <translation>{thrower} kastar åt {player}!</translation>
    </message>
    <message>
      <source>{turns}, about {minutes} min</source>
      <translation>{turns}, cirka {minutes} min</translation>
    </message>
    <message>
      <source>{turns}, about {minutes} min: more than a lesson</source>
      <translation>{turns}, cirka {minutes} min: mer än en lektion</translation>
    </message>
    <message>
      <source>{what}: fewer</source>
      <translation>{what}: färre</translation>
    </message>
    <message>
      <source>{what}: more</source>
      <translation>{what}: fler</translation>
    </message>
    <message numerus="yes">
      <source>{where}: cost {n} points</source>
      <translation>
        <numerusform>{where}: kostade {n} poäng</numerusform>
        <numerusform>{where}: kostade {n} poäng</numerusform>
      </translation>
    </message>
    <message>
      <source>{where}: cost {points} points</source>
      <translation>{where}: kostade {points} poäng</translation>
    </message>
    <message>
      <source>{whose} turn</source>
      <translation>{whose} tur</translation>
    </message>
    <message>
      <source>{year}-{month}-{day}</source>
      <translation>{year}-{month}-{day}</translation>
    </message>
    <message>
      <source>“{file}” already exists. Replace it?</source>
      <translation>”{file}” finns redan. Vill du ersätta den?</translation>
    </message>
    <message>
      <source>“{file}” could not be saved.</source>
      <translation>”{file}” kunde inte sparas.</translation>
    </message>
    <message>
      <source>“{key}” cannot be {found}</source>
      <translation>”{key}” kan inte vara {found}</translation>
    </message>
    <message>
      <source>“{key}” cannot be {found}; it takes {choices}</source>
      <translation>”{key}” kan inte vara {found}; möjliga värden är {choices}</translation>
    </message>
    <message>
      <source>“{key}” has the wrong type of value</source>
      <translation>”{key}” har fel sorts värde</translation>
    </message>
    <message>
      <source>“{key}” is missing</source>
      <translation>”{key}” saknas</translation>
    </message>
  </context>
</TS>
