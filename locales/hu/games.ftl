## Any game

to-move = { $count ->
        [many] A vadászok lépnek
       *[one] { $side } lép
    }
wins = { $count ->
        [many] A vadászok nyertek
       *[one] { $side } nyert
    }
draw = Döntetlen
ending-limit = Elfogytak a lépések.
ending-stall = Túl sokáig nem volt előrelépés.
ending-full = Betelt a tábla.
chance = Véletlen
seat-human = Ember
seat-random = Találomra
seat-beginner = Kezdő
seat-easy = Könnyű
seat-medium = Közepes
seat-hard = Nehéz
seat-master = Mester
measure-moves = Lépések
measure-rounds = Körök
measure-domino-cells = Dominómező
measure-territory = Terület
measure-in-hand = Kézben
measure-damage = Sérülés
measure-to-sink = Még kell
limit = { $used } megtéve, { $left } hátra
stall-moves = { $left } lépés múlva döntetlen
stall-rounds = { $left } kör múlva döntetlen

## Capture Go

name-go = Go
tagline-go = Kerítsd be és ejtsd foglyul.
first-go = Fekete
second-go = Fehér
score-go = Foglyok
prompt-go = Tegyél le egy követ.
ending-go = Véget ért az utolsó kör.
lesson-go = Fekete elveszi a fehér kő utolsó életét.
twist-go = A hagyományos gótól eltérően csak a foglyok számítanak: nincs terület, passz és kó-szabály.
notation-go = c3
rules-go =
    Tegyél egy követ bármelyik üres pontra. A vonal mentén szomszédos, egyszínű kövek csoportot alkotnak.
    Az a csoport, amely mellett nincs üres pont, fogságba esik: előbb az ellenfélé, aztán a sajátod.
    Az utolsó kör után az nyer, aki több foglyot ejtett.

## Enclosure

name-enclosure = Bekerítés
tagline-enclosure = Keríts be földet dominókkal.
first-enclosure = Kék
second-enclosure = Narancs
score-enclosure = Mezők
prompt-enclosure = Tegyél le egy dominót.
ending-enclosure = Nem fér el több dominó.
lesson-enclosure = Kék bezárja a gyűrűt, a belső két mező az övé.
twist-enclosure = A tábla széle nem fal, a sarkukkal érintkező falak viszont zárnak.
notation-enclosure = a1-b1
rules-enclosure =
    Tegyél egy dominót két szomszédos üres mezőre.
    Amit a saját dominóid elvágnak a tábla szélétől, az a te területed lesz, az ellenfél dominói és területe is.
    Ha már nem fér el dominó, az nyer, akinek több mezője van. A dominók és a terület is számít.

## Nine Men's Morris

name-morris = Malom
tagline-morris = Zárj malmot, üss korongot.
first-morris = Világos
second-morris = Sötét
score-morris = Korongok
prompt-morris = Tegyél le egy korongot.
ending-morris = A vesztesnek kevés a korongja, vagy nem tud lépni.
lesson-morris = Világos malmot zár, és levesz egy sötét korongot.
twist-morris = A szokásos malomtól eltérően nincs ugrálás, a malomban álló korong mindig védett, és aki nem tud lépni, passzol.
classic-morris = Klasszikus szabályok: három koronggal ugrálni lehet, malomból is levehetsz, ha nincs más, és aki nem tud lépni, veszít.
notation-morris = d2, d2-d3, xa7
rules-morris =
    Rakd le egyenként a kilenc korongodat, aztán lépj velük a vonalak mentén.
    Három egy vonalban malom: vedd le az ellenfél egy malmon kívüli korongját.
    Akinek háromnál kevesebb korongja marad, veszít. 100 lépés lerakás és levétel nélkül döntetlen.

## Dots and Boxes

name-boxes = Négyzetek
tagline-boxes = Zárd be, és lépj újra.
first-boxes = Kék
second-boxes = Narancs
score-boxes = Négyzetek
prompt-boxes = Húzz egy vonalat.
ending-boxes = Minden vonal megvan.
lesson-boxes = Narancs behúzza a negyedik oldalt, és újra lép.
twist-boxes = Ezek a közismert szabályok. A méret a pontok száma, nem a négyzeteké.
notation-boxes = a1-b1
rules-boxes =
    Köss össze két szomszédos pontot.
    Aki egy négyzet negyedik oldalát behúzza, megszerzi, és újra lépnie kell.
    Ha minden vonal megvan, az nyer, akinek több négyzete van.

## Robot Pigs

name-robots = Harcos robotmalacok
tagline-robots = Tervezz öt lépést titokban.
first-robots = Rózsaszín
second-robots = Türkiz
score-robots = Találatok
prompt-robots = Adj öt utasítást.
ending-robots = Három találat elpusztítja a robotot.
lesson-robots = Rózsaszín előre, majd balra lép, és tüzel.
twist-robots = Itt nem felváltva léptek: mindkét program titkos, és egyszerre futnak le.
notation-robots = forward, back, left, right, turn-left, turn-right, fire, punch, ready
rules-robots =
    Adj öt utasítást a robotodnak. Az irányok a robot szemszögéből értendők. A tábláról le vagy a másik robotba nem lép.
    Minden lépés után a lézer egyenesen előre talál, az ököl a nyolc környező mezőn.
    Három találat elpusztítja a robotot. Ötven találat nélküli kör döntetlen.

## Chameleons

name-chameleons = Kaméleonok
tagline-chameleons = Ugorj, de figyeld a színt!
first-chameleons = Piros
second-chameleons = Zöld
score-chameleons = Kaméleonok
prompt-chameleons = Válassz egy kaméleont.
ending-chameleons = Elfogyott az egyik szín.
lesson-chameleons = Piros a zöldön hagyja megjelölt kaméleonját, és az átáll.
twist-chameleons = Olyan, mint a dáma, de az a kaméleon, amely egy körig a másik színen marad, átáll az ellenfélhez.
notation-chameleons = b1-b2
rules-chameleons =
    Lépj egy szomszédos üres mezőre, vagy ugorj át egy ellenfelet, és ezzel leütöd. Átlósan nem lehet.
    A másik színen álló kaméleon jelet kap: a következő lépéssel vidd haza vagy a szürke középre.
    Akinek elfogynak a kaméleonjai, veszít. 100 lépés ugrás nélkül döntetlen.

## Black Hole

name-black-hole = Fekete lyuk
tagline-black-hole = Űrhajók fék nélkül.
first-black-hole = Arany
second-black-hole = Kék
score-black-hole = A lyukban
prompt-black-hole = Válassz egy hajót.
ending-black-hole = Az egyik flotta fele a lyukban van.
lesson-black-hole = A lyuk vonalában álló kék hajó berepül.
twist-black-hole = Itt az a cél, hogy a hajóid belezuhanjanak a lyukba, de fékük nincs.
notation-black-hole = a1-d1
rules-black-hole =
    Indíts el egy hajót balra, jobbra, fel vagy le. Addig repül, amíg a tábla széle vagy egy másik hajó meg nem állítja.
    A lyukhoz érő hajó belezuhan. A többi hajó segít megállni a lyuk vonalában.
    Aki a hajói felét bejuttatja, nyer. 100 lépés zuhanás nélkül döntetlen.

## Tricky Five

name-tricky-five = Kiszúrós amőba
tagline-tricky-five = Öt egy sorban, ha sikerül.
first-tricky-five = X
second-tricky-five = O
prompt-tricky-five = Jelölj meg egy mezőt.
ending-tricky-five = Öt egy sorban.
lesson-tricky-five = X hármat rak egy sorba, a véletlen pedig elveszi egy jelét.
twist-tricky-five = A szokásos amőbától eltérően a hármas sor egy jeledbe kerül, a négyes kettőbe. A véletlen választja ki őket.
classic-tricky-five = Klasszikus szabályok: ez a szokásos amőba, egy jel sem tűnik el.
notation-tricky-five = c3
rules-tricky-five =
    Tedd a jeled bármelyik üres mezőre.
    Öt vagy több jel egy megszakítatlan sorban nyer: vízszintesen, függőlegesen vagy átlósan.
    Ha betelik a tábla, döntetlen.

## Drop Four

name-drop-four = Potyogós amőba
tagline-drop-four = Ejts négyet egy sorba.
first-drop-four = X
second-drop-four = O
prompt-drop-four = Válassz egy oszlopot.
ending-drop-four = Négy egy sorban.
lesson-drop-four = X kirak egy átlós négyest.
twist-drop-four = A szokásos játéktól eltérően a függőleges négyes nem nyer.
classic-drop-four = Klasszikus szabályok: a függőleges négyes is nyer.
notation-drop-four = d
rules-drop-four =
    Ejts egy jelet valamelyik oszlopba. A legalsó üres mezőn áll meg.
    Négy jel egy sorban, vízszintesen vagy átlósan nyer.
    Ha betelik a tábla, döntetlen.

## Push

name-push = Kitolás
tagline-push = Told le a kavicsokat.
first-push = Fehér
second-push = Fekete
score-push = Kavicsok
prompt-push = Válassz egy kavicsot.
ending-push = Elfogyott az egyik szín.
lesson-push = Fehér eltolja a sort, és egy fekete kavics leesik.
twist-push = Az Abalone-tól eltérően egy kavics bármilyen hosszú sort eltol, és a kavicsokat a véletlen osztja ki.
notation-push = c3-up, c3-down, c3-left, c3-right
rules-push =
    Told el egy kavicsodat egy mezővel, az előtte álló sorral együtt.
    A tábláról letolt kavics elvész, a sajátod is.
    Ha elfogynak a lépések vagy az egyik szín, az nyer, akinek több kavicsa maradt.

## Hunt

name-hunt = Vadászat
tagline-hunt = Négy vadász, egy menekülő.
first-hunt = Vadászok
second-hunt = Menekülő
prompt-hunt = Válassz egy bábut.
ending-hunt = A menekülő nem tud lépni.
lesson-hunt = A menekülőnek nincs hová lépnie.
twist-hunt = A rókafogótól eltérően a vadászok hátra is léphetnek, de meg vannak számolva a lépéseik.
notation-hunt = a1-a2
rules-hunt =
    Lépj egy bábuval egy szomszédos üres mezőre. Átlósan nem lehet, és ütés nincs.
    A vadászok nyernek, ha a menekülő nem tud lépni.
    A menekülő nyer, ha a vadászok utolsó lépése után is szabad.

## Awari

name-awari = Awari
tagline-awari = Vess, és töltsd a gyűjtőd.
first-awari = Dél
second-awari = Észak
score-awari = Gyűjtő
prompt-awari = Válassz egy tálkát.
ending-awari = Kiürült az egyik sor.
lesson-awari = Dél szétszórja a középső tálka három kövét.
twist-awari = A Kalahtól eltérően mindkét gyűjtőbe jut kő, ráadás után nem jár újabb, és a tálkákban maradt kövek nem számítanak.
classic-awari = Klasszikus szabályok (Kalah): az ellenfél gyűjtője kimarad, bármennyi ráadás járhat, csak nem üres tálkából lehet ütni, és a végén a sorod a tiéd.
notation-awari = b1
rules-awari =
    Ürítsd ki az egyik tálkádat, és szórd szét a köveit egyenként a nyilak irányában.
    Ha az utolsó a gyűjtődbe esik, újra lépsz. Ha egy üres tálkádba, a szemközti tálka köveivel együtt begyűjtöd.
    Ha valamelyik sor kiürül, a telibb gyűjtő nyer.

## Tic-tac-toe

name-tic-tac-toe = Tic-tac-toe
tagline-tic-tac-toe = Három egy sorban.
first-tic-tac-toe = X
second-tic-tac-toe = O
prompt-tic-tac-toe = Jelölj meg egy mezőt.
ending-tic-tac-toe = Három egy sorban.
lesson-tic-tac-toe = X kirakja az alsó sort.
twist-tic-tac-toe = Ezek a közismert szabályok.
notation-tic-tac-toe = b2
rules-tic-tac-toe =
    Tedd a jeled bármelyik üres mezőre.
    Három egy sorban nyer: vízszintesen, függőlegesen vagy átlósan.
    Ha betelik a tábla, döntetlen.
