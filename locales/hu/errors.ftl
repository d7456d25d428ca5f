## Refused moves

refusal-unreadable = ez nem lépés
refusal-not-this-game = ebben a játékban nincs ilyen lépés
refusal-game-over = a játéknak vége
refusal-off-board = ez a táblán kívül van
refusal-cannot-pass = csak az passzolhat, aki nem tud lépni
refusal-must-pass = nincs lépésed, passzolnod kell
refusal-point-taken = ez a pont foglalt
refusal-cell-taken = ez a mező foglalt
refusal-not-neighbours = a két végnek szomszédosnak kell lennie
refusal-no-room = a dominóhoz két szomszédos üres mező kell
refusal-line-drawn = ez a vonal már be van húzva
refusal-not-yours = ott nincs bábud
refusal-blocked = ez a bábu nem léphet oda
refusal-one-step = csak szomszédos mezőre lehet lépni
refusal-step-or-jump = lépj egyet, vagy ugorj át egy ellenfelet
refusal-wrong-stop = a hajó egyenesen repül, amíg el nem akad
refusal-not-a-point = a táblán ott nincs pont
refusal-must-place = előbb rakd le az összes korongod
refusal-must-slide = minden korong lent van, lépj eggyel
refusal-must-remove = malmot zártál, vegyél le egy korongot
refusal-no-mill = csak új malom után lehet levenni
refusal-not-opposing = ott nincs az ellenfélnek korongja
refusal-in-mill = a malomban álló korong védett
refusal-not-along-line = vonal mentén, a szomszéd pontra léphetsz
refusal-program-full = a programban már öt utasítás van
refusal-program-short = a programhoz öt utasítás kell
refusal-chance-removes = előbb a véletlen vesz le egy jelet
refusal-nothing-to-remove = most nem kell jelet levenni
refusal-not-movers-mark = a véletlen csak a lépő jeleiből vehet le
refusal-column-full = ez az oszlop megtelt
refusal-chance-deals = előbb a véletlen kiosztja a kavicsokat
refusal-must-push = minden kavics a táblán van, tolj el egyet
refusal-not-your-bowl = ez nem a te tálkád
refusal-bowl-empty = ez a tálka üres
refusal-paused = a játék szünetel
refusal-computers-turn = a gép következik
refusal-hand-over = előbb vegye át a következő játékos

## Text records

record-empty = a szövegben nincs játszma
record-too-long = 1 MiB-nál hosszabb, ez nem lehet játszma
record-word = { $line }. sor, „{ $word }”: { $reason }
record-move = { $line }. sor, { $number }. lépés, „{ $word }”: { $reason }
record-secret-notice = A még le nem futott kör titkos, ezért kimaradt.
did-you-mean = { $reason }; talán erre gondoltál: „{ $name }”?
unknown-game = nincs ilyen játék
unknown-option = nincs ilyen beállítás
second-game = egy leírásban csak egy játszma lehet
option-repeated = ez a beállítás kétszer szerepel
option-late = a beállítások helye az első lépés előtt van
option-inapplicable = { $game }: nincs „{ $option }” beállítása
option-bad-value = { $option } lehetséges értékei: { $values }
option-classic-direction = rules=classic mellett az irány nem választható
values-range = { $least }–{ $most }
values-even = páros, { $least }–{ $most }
values-odd = páratlan, { $least }–{ $most }
values-oblong = N vagy OSZLOPxSOR, oldalanként { $least }–{ $most }
values-direction = clockwise vagy counterclockwise
values-rules = standard vagy classic
