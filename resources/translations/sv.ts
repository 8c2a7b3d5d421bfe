<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sv_SE" sourcelanguage="en">
  <context>
    <name>Omkast</name>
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
      <source>exactly one die must land on the floor in this throw</source>
      <translation>precis en tärning ska hamna på golvet i det här kastet</translation>
    </message>
    <message>
      <source>exactly the dice that are not set aside must be thrown</source>
      <translation>precis de tärningar som inte är lagda åt sidan ska kastas</translation>
    </message>
    <message>
      <source>move {number} (“{move}”): {reason}</source>
      <translation>drag {number} (”{move}”): {reason}</translation>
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
      <source>no sum is waiting for an answer</source>
      <translation>ingen uppgift väntar på svar</translation>
    </message>
    <message>
      <source>nothing may follow “{verb}”</source>
      <translation>inget får stå efter ”{verb}”</translation>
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
      <source>something is missing after “{verb}”</source>
      <translation>något saknas efter ”{verb}”</translation>
    </message>
    <message>
      <source>that die is already set aside</source>
      <translation>den tärningen är redan lagd åt sidan</translation>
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
      <source>this is not an Omkast record</source>
      <translation>det här är ingen spelfil från Omkast</translation>
    </message>
    <message>
      <source>this is not an ordinary file</source>
      <translation>det här är ingen vanlig fil</translation>
    </message>
    <message>
      <source>this turn needs {least} throws before the score is written</source>
      <translation>det behövs {least} kast innan poängen skrivs in</translation>
    </message>
    <message>
      <source>{first} and {last}</source>
      <translation>{first} och {last}</translation>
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
