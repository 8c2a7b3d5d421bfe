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
      <source>A five at the end spoils Bwap</source>
      <translation>En femma på slutet förstör Bwap</translation>
    </message>
    <message>
      <source>A five in a reroll spoils Bwap too</source>
      <translation>Även en femma i omkast förstör Bwap</translation>
    </message>
    <message>
      <source>A straight: {points}</source>
      <translation>Stege: {points}</translation>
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
      <source>Back</source>
      <translation>Tillbaka</translation>
    </message>
    <message>
      <source>Bid {bid}.</source>
      <translation>Bjud {bid}.</translation>
    </message>
    <message>
      <source>Blindfold on!</source>
      <translation>På med ögonbindeln!</translation>
    </message>
    <message>
      <source>Call your sum!</source>
      <translation>Gissa din summa!</translation>
    </message>
    <message>
      <source>Caught by a {face}: {points}</source>
      <translation>En {face}:a dök upp: {points}</translation>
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
      <source>Crazy needs a reroll</source>
      <translation>Crazy kräver omkast</translation>
    </message>
    <message>
      <source>Crazy needs no reroll</source>
      <translation>Crazy kräver inget omkast</translation>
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
      <source>Fewer points now, but better for Snurr.</source>
      <translation>Färre poäng nu, men bättre för Snurr.</translation>
    </message>
    <message>
      <source>First, a proper yodel!</source>
      <translation>Joddla först, så det hörs!</translation>
    </message>
    <message>
      <source>Highest total wins</source>
      <translation>Högst summa vinner</translation>
    </message>
    <message>
      <source>Hit your bid exactly, or lose it again.</source>
      <translation>Pricka ditt bud, annars dras det av igen.</translation>
    </message>
    <message>
      <source>House rules: {rules}</source>
      <translation>Husregler: {rules}</translation>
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
      <source>It cannot get any better!</source>
      <translation>Bättre kan det inte bli!</translation>
    </message>
    <message>
      <source>It is minus now, so small is best.</source>
      <translation>Nu är det minus, så litet är bäst.</translation>
    </message>
    <message>
      <source>It is plus now, so big is best.</source>
      <translation>Nu är det plus, så stort är bäst.</translation>
    </message>
    <message>
      <source>Just throw!</source>
      <translation>Bara kasta på!</translation>
    </message>
    <message>
      <source>Keep {dice}.</source>
      <translation>Behåll {dice}.</translation>
    </message>
    <message>
      <source>Keep {dice}. Throw the floor die too.</source>
      <translation>Behåll {dice}. Kasta golvtärningen också.</translation>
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
      <translation>Lägst vinner, så dra bort så mycket du kan.</translation>
    </message>
    <message>
      <source>May Spel’s floor die be thrown again?</source>
      <translation>Får golvtärningen i Spel kastas om?</translation>
    </message>
    <message>
      <source>Must you reroll on the last row, Crazy?</source>
      <translation>Måste man kasta om på sista raden, Crazy?</translation>
    </message>
    <message>
      <source>No straight: {points}</source>
      <translation>Ingen stege: {points}</translation>
    </message>
    <message>
      <source>No {faces}: {points}</source>
      <translation>Inga {faces}: {points}</translation>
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
      <source>On paper</source>
      <translation>På papper</translation>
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
      <source>Only {faces} count: {points}</source>
      <translation>Bara {faces} räknas: {points}</translation>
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
      <source>Perfect</source>
      <translation>Perfekt</translation>
    </message>
    <message>
      <source>Reroll twice without a five: 25 points.</source>
      <translation>Två omkast utan en enda femma ger 25.</translation>
    </message>
    <message>
      <source>Reroll twice. No five at the end gives 25.</source>
      <translation>Två omkast. Ingen femma kvar ger 25.</translation>
    </message>
    <message>
      <source>Right on {bid}: {points}</source>
      <translation>Mitt i prick på {bid}: {points}</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Omgångar</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Visa</translation>
    </message>
    <message>
      <source>Shut your eyes and shake!</source>
      <translation>Blunda och skaka!</translation>
    </message>
    <message>
      <source>Something went wrong in Omkast. No move has been lost.</source>
      <translation>Något gick fel i Omkast. Inget drag har gått förlorat.</translation>
    </message>
    <message>
      <source>Standard rules</source>
      <translation>Vanliga regler</translation>
    </message>
    <message>
      <source>Stay low!</source>
      <translation>Håll dig lågt!</translation>
    </message>
    <message>
      <source>Stop here.</source>
      <translation>Stanna här.</translation>
    </message>
    <message>
      <source>Summa with its digits turned round.</source>
      <translation>Summa med siffrorna baklänges.</translation>
    </message>
    <message>
      <source>Summa {summa} gives Snurr {snurr}. It works {often}.</source>
      <translation>Summa {summa} ger Snurr {snurr}. Det lyckas {often}.</translation>
    </message>
    <message>
      <source>Summa {summa} turns into {snurr} on Snurr!</source>
      <translation>Summa {summa} blir {snurr} på Snurr!</translation>
    </message>
    <message>
      <source>Take {dice}.</source>
      <translation>Ta {dice}.</translation>
    </message>
    <message numerus="yes">
      <source>That gives about {n} points.</source>
      <translation>
        <numerusform>Det ger ungefär {n} poäng.</numerusform>
        <numerusform>Det ger ungefär {n} poäng.</numerusform>
      </translation>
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
      <source>The details are in {file}.</source>
      <translation>Detaljerna finns i {file}.</translation>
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
      <source>The rows from Spel to Thup, added up.</source>
      <translation>Raderna från Spel till Thup tillsammans.</translation>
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
      <source>Three or more threes give their sum, tripled.</source>
      <translation>Minst tre treor ger treornas summa gånger 3.</translation>
    </message>
    <message>
      <source>Three or more threes give their sum.</source>
      <translation>Minst tre treor ger treornas summa.</translation>
    </message>
    <message>
      <source>Throw behind your back!</source>
      <translation>Kasta bakom ryggen!</translation>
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
      <source>Too few {faces}: {points}</source>
      <translation>För få {faces}: {points}</translation>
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
      <source>Uggle-Gluten: 20 gives 1</source>
      <translation>Uggle-Gluten: 20 ger 1</translation>
    </message>
    <message>
      <source>Uggle-Gluten: 20 gives 40</source>
      <translation>Uggle-Gluten: 20 ger 40</translation>
    </message>
    <message>
      <source>Watch out for the fives!</source>
      <translation>Akta dig för femmorna!</translation>
    </message>
    <message>
      <source>What are three or more threes worth in Whomp?</source>
      <translation>Vad ger minst tre treor i Whomp?</translation>
    </message>
    <message>
      <source>What is exactly 20 worth in Uggle-Gluten?</source>
      <translation>Vad ger precis 20 i Uggle-Gluten?</translation>
    </message>
    <message>
      <source>When does a five spoil Bwap?</source>
      <translation>När förstör en femma Bwap?</translation>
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
      <source>Without {faces}: {points}</source>
      <translation>Utan {faces}: {points}</translation>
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
      <source>Your bid. You always get it.</source>
      <translation>Ditt bud. Det får du alltid.</translation>
    </message>
    <message>
      <source>Your neighbour throws for you!</source>
      <translation>Grannen kastar åt dig!</translation>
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
    <message>
      <source>at least one die must be thrown</source>
      <translation>minst en tärning måste kastas</translation>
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
      <source>line {line} is not valid Unicode</source>
      <translation>rad {line} är inte giltig Unicode</translation>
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
      <source>sixes</source>
      <translation>sexor</translation>
    </message>
    <message>
      <source>something is missing after “{verb}”</source>
      <translation>något saknas efter ”{verb}”</translation>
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
      <source>twos</source>
      <translation>tvåor</translation>
    </message>
    <message>
      <source>{first} and {last}</source>
      <translation>{first} och {last}</translation>
    </message>
    <message>
      <source>{gap} away from {bid}: {points}</source>
      <translation>{gap} ifrån {bid}: {points}</translation>
    </message>
    <message>
      <source>{limit} or less: {points}</source>
      <translation>Högst {limit}: {points}</translation>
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
      <source>{n} points</source>
      <translation>
        <numerusform>{n} poäng</numerusform>
        <numerusform>{n} poäng</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} rounds</source>
      <translation>
        <numerusform>{n} omgång</numerusform>
        <numerusform>{n} omgångar</numerusform>
      </translation>
    </message>
    <message>
      <source>{what}: fewer</source>
      <translation>{what}: färre</translation>
    </message>
    <message>
      <source>{what}: more</source>
      <translation>{what}: fler</translation>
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
