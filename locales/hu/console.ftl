console-welcome = Írj be egy lépést ({ $moves }), vagy azt, hogy „help”.
console-welcome-robots = Írj be öt utasítást (rejtve maradnak), aztán „ready”. Segít a „moves” és a „help”.
console-help =
    Írj be egy lépést, vagy ezek egyikét:
      moves         a szabályos lépések
      hint          egy ajánlott lépés
      undo, redo    vissza az utolsó döntésedig, illetve újra előre
      board         a tábla még egyszer
      record        az eddigi játszma szövegként
      save [NÉV]    mentés egy címmel, vagy .kavics, illetve .txt végű fájlba
      save! [NÉV]   ugyanez, az azonos nevű mentés helyére
      load [NÉV]    cím, sorszám vagy fájl megnyitása; név nélkül a mentések
      new [JÁTÉK]   új játszma, akár másik játékból: new go size=5
      first HELY    ki játsszon: human, random vagy egy szint: second easy
      rules         a játék szabályai
      help          ez a lista
      quit          kilépés
console-secret = { $side } ({ $given }/5, rejtve)
console-program-full = { $side } (5/5, most írd be: „ready”)
console-thinking = A gép gondolkodik…
console-hand-over = Most { $side } jön: öt utasítás, aztán „ready”.
console-held = A gép vár. Nyomj Entert, hogy folytassa.
console-moved = { $side }: { $moves }
console-limit = { $name }: { $count }
console-refused = Nem léphető: { $reason }
console-refused-word = Nem léphető, „{ $word }”: { $reason }
console-notation = { $reason } (a lépések ilyenek: { $moves }; segít a „moves” és a „help”)
console-examples = A lépések ilyenek: { $moves }
console-no-argument = „{ $name }” után nem állhat semmi.
console-no-moves = Nincs lépés: a játéknak vége.
console-hint = Tipp: { $move }
console-no-hint = Nincs tipp: { $reason }
console-cannot-undo = Nincs mit visszavonni.
console-cannot-redo = Nincs mit újra meglépni.
console-not-started = Nem indult el: { $reason }
console-seats = Ezek közül választhatsz: { $seats }
console-seated = { $side } játékosa mostantól: { $seat }
console-saved = Mentve: „{ $name }”.
console-exists = Nincs mentve: „{ $name }” már létezik. A „save!” felülírja.
console-no-such-save = nincs ilyen nevű mentés vagy fájl; a „load” felsorolja a mentéseket
console-no-saves = Nincs mentés.
console-load = Írd be: „load”, utána egy sorszám vagy egy cím.
console-named-save = „{ $title }”: { $game }, { $moves }. lépés, { $status }
console-recent-save = Nemrég: { $game }, { $moves }. lépés, { $status }
console-bad-save = { $name }: { $reason }
console-legend-enclosure = A nagybetűk a dominók, az árnyékolt mezők a terület.
console-legend-boxes = A kék vonalai egyszeresek, a narancséi duplák.
console-legend-chameleons = A piros mező ░░░, a zöld ···. A zárójeles kaméleon hamarosan átáll.
console-legend-black-hole = A (@) a lyuk.
console-legend-robots = A nyíl mutatja, merre néz a robot. Amit beírsz, nem látszik.
