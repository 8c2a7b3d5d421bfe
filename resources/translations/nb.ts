<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO" sourcelanguage="en">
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
      <source>A five at the end spoils Bwap</source>
      <translation>En femmer til slutt ødelegger Bwap</translation>
    </message>
    <message>
      <source>A five in a reroll spoils Bwap too</source>
      <translation>Også en femmer i omkast ødelegger Bwap</translation>
    </message>
    <message>
      <source>A straight: {points}</source>
      <translation>Straight: {points}</translation>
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
      <source>Back</source>
      <translation>Tilbake</translation>
    </message>
    <message>
      <source>Bid {bid}.</source>
      <translation>By {bid}.</translation>
    </message>
    <message>
      <source>Blindfold on!</source>
      <translation>Bind for øynene!</translation>
    </message>
    <message>
      <source>Call your sum!</source>
      <translation>Gjett summen din!</translation>
    </message>
    <message>
      <source>Caught by a {face}: {points}</source>
      <translation>En {face}-er dukket opp: {points}</translation>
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
      <source>Crazy needs a reroll</source>
      <translation>Crazy krever omkast</translation>
    </message>
    <message>
      <source>Crazy needs no reroll</source>
      <translation>Crazy krever ikke omkast</translation>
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
      <source>Fewer points now, but better for Snurr.</source>
      <translation>Færre poeng nå, men bedre for Snurr.</translation>
    </message>
    <message>
      <source>First, a proper yodel!</source>
      <translation>Jodle først, så det høres!</translation>
    </message>
    <message>
      <source>Highest total wins</source>
      <translation>Høyest sum vinner</translation>
    </message>
    <message>
      <source>Hit your bid exactly, or lose it again.</source>
      <translation>Treff budet ditt, ellers trekkes det fra igjen.</translation>
    </message>
    <message>
      <source>House rules: {rules}</source>
      <translation>Husregler: {rules}</translation>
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
      <source>It cannot get any better!</source>
      <translation>Bedre kan det ikke bli!</translation>
    </message>
    <message>
      <source>It is minus now, so small is best.</source>
      <translation>Nå er det minus, så lite er best.</translation>
    </message>
    <message>
      <source>It is plus now, so big is best.</source>
      <translation>Nå er det pluss, så stort er best.</translation>
    </message>
    <message>
      <source>Just throw!</source>
      <translation>Bare kast i vei!</translation>
    </message>
    <message>
      <source>Keep {dice}.</source>
      <translation>Behold {dice}.</translation>
    </message>
    <message>
      <source>Keep {dice}. Throw the floor die too.</source>
      <translation>Behold {dice}. Kast gulvterningen også.</translation>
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
      <source>May Spel’s floor die be thrown again?</source>
      <translation>Kan gulvterningen i Spel kastes på nytt?</translation>
    </message>
    <message>
      <source>Must you reroll on the last row, Crazy?</source>
      <translation>Må man kaste på nytt i siste rad, Crazy?</translation>
    </message>
    <message>
      <source>No straight: {points}</source>
      <translation>Ingen straight: {points}</translation>
    </message>
    <message>
      <source>No {faces}: {points}</source>
      <translation>Ingen {faces}: {points}</translation>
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
      <source>On paper</source>
      <translation>På papir</translation>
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
      <source>Only {faces} count: {points}</source>
      <translation>Bare {faces} teller: {points}</translation>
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
      <source>Perfect</source>
      <translation>Perfekt</translation>
    </message>
    <message>
      <source>Reroll twice without a five: 25 points.</source>
      <translation>To omkast uten en eneste femmer gir 25.</translation>
    </message>
    <message>
      <source>Reroll twice. No five at the end gives 25.</source>
      <translation>To omkast. Ingen femmer igjen gir 25.</translation>
    </message>
    <message>
      <source>Right on {bid}: {points}</source>
      <translation>Midt i blinken på {bid}: {points}</translation>
    </message>
    <message>
      <source>Rounds</source>
      <translation>Runder</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Vis</translation>
    </message>
    <message>
      <source>Shut your eyes and shake!</source>
      <translation>Lukk øynene og rist!</translation>
    </message>
    <message>
      <source>Something went wrong in Omkast. No move has been lost.</source>
      <translation>Noe gikk galt i Omkast. Ingen trekk har gått tapt.</translation>
    </message>
    <message>
      <source>Standard rules</source>
      <translation>Vanlige regler</translation>
    </message>
    <message>
      <source>Stay low!</source>
      <translation>Hold deg lavt!</translation>
    </message>
    <message>
      <source>Stop here.</source>
      <translation>Stopp her.</translation>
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
      <source>Take {dice}.</source>
      <translation>Ta {dice}.</translation>
    </message>
    <message numerus="yes">
      <source>That gives about {n} points.</source>
      <translation>
        <numerusform>Det gir omtrent {n} poeng.</numerusform>
        <numerusform>Det gir omtrent {n} poeng.</numerusform>
      </translation>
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
      <source>The details are in {file}.</source>
      <translation>Detaljene står i {file}.</translation>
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
      <source>The rows from Spel to Thup, added up.</source>
      <translation>Radene fra Spel til Thup til sammen.</translation>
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
      <source>Three or more threes give their sum, tripled.</source>
      <translation>Minst tre treere gir summen av dem ganger 3.</translation>
    </message>
    <message>
      <source>Three or more threes give their sum.</source>
      <translation>Minst tre treere gir summen av dem.</translation>
    </message>
    <message>
      <source>Throw behind your back!</source>
      <translation>Kast bak ryggen!</translation>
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
      <source>Too few {faces}: {points}</source>
      <translation>For få {faces}: {points}</translation>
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
      <source>Uggle-Gluten: 20 gives 1</source>
      <translation>Uggle-Gluten: 20 gir 1</translation>
    </message>
    <message>
      <source>Uggle-Gluten: 20 gives 40</source>
      <translation>Uggle-Gluten: 20 gir 40</translation>
    </message>
    <message>
      <source>Watch out for the fives!</source>
      <translation>Pass deg for femmerne!</translation>
    </message>
    <message>
      <source>What are three or more threes worth in Whomp?</source>
      <translation>Hva gir minst tre treere i Whomp?</translation>
    </message>
    <message>
      <source>What is exactly 20 worth in Uggle-Gluten?</source>
      <translation>Hva gir akkurat 20 i Uggle-Gluten?</translation>
    </message>
    <message>
      <source>When does a five spoil Bwap?</source>
      <translation>Når ødelegger en femmer Bwap?</translation>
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
      <source>Without {faces}: {points}</source>
      <translation>Uten {faces}: {points}</translation>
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
      <source>Your bid. You always get it.</source>
      <translation>Budet ditt. Det får du alltid.</translation>
    </message>
    <message>
      <source>Your neighbour throws for you!</source>
      <translation>Naboen kaster for deg!</translation>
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
    <message>
      <source>at least one die must be thrown</source>
      <translation>minst én terning må kastes</translation>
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
      <source>line {line} is not valid Unicode</source>
      <translation>linje {line} er ikke gyldig Unicode</translation>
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
      <source>sixes</source>
      <translation>seksere</translation>
    </message>
    <message>
      <source>something is missing after “{verb}”</source>
      <translation>noe mangler etter «{verb}»</translation>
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
      <source>twos</source>
      <translation>toere</translation>
    </message>
    <message>
      <source>{first} and {last}</source>
      <translation>{first} og {last}</translation>
    </message>
    <message>
      <source>{gap} away from {bid}: {points}</source>
      <translation>{gap} unna {bid}: {points}</translation>
    </message>
    <message>
      <source>{limit} or less: {points}</source>
      <translation>Høyst {limit}: {points}</translation>
    </message>
    <message>
      <source>{name}’s</source>
      <translation>{name}s</translation>
    </message>
    <message>
      <source>{name}’s</source>
      <comment>after a digit or sign</comment>
      <translation>{name}s</translation>
    </message>
    <message>
      <source>{name}’s</source>
      <comment>after s, x or z</comment>
      <translation>{name}’</translation>
    </message>
    <message numerus="yes">
      <source>{n} points</source>
      <translation>
        <numerusform>{n} poeng</numerusform>
        <numerusform>{n} poeng</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <source>{n} rounds</source>
      <translation>
        <numerusform>{n} runde</numerusform>
        <numerusform>{n} runder</numerusform>
      </translation>
    </message>
    <message>
      <source>{what}: fewer</source>
      <translation>{what}: færre</translation>
    </message>
    <message>
      <source>{what}: more</source>
      <translation>{what}: flere</translation>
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
