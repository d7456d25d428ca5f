## Buttons

new = Új
save = Mentés
load = Betöltés
quit = Kilépés
back = Vissza
start = Indulhat!
cancel = Mégse
close = Bezárás
pass = Passz
again = Újra
swap = Csere
review = Értékelés
last-game = Előző
next-game = Következő
play-on = Folytassa
resume = Folytatás
on = Be
off = Ki

## Commands, for tips and the list of keys

tip = { $name } ({ $keys })
do-new = Új játszma
do-save = Mentés
do-load = Betöltés
do-quit = Kilépés
do-undo = Visszavonás
do-redo = Mégis
do-copy = Másolás szövegként
do-paste = Másolt játszma nyitása
do-settings = Beállítások
do-help = Szabályok, billentyűk
do-full-screen = Teljes képernyő
do-step-back = Egy lépés vissza
do-step-on = Egy lépés előre
do-start = A játszma elejére
do-end = Az utolsó lépésre
do-hint = Tipp
do-analyse = Lépések elemzése
do-review = Kész játszma értékelése
do-pause = Szünet
do-previous = Előző játszma, és vissza
do-take-back = Utasítás visszavétele
do-rename = Átnevezés
do-delete = Törlés
do-seats = Ki játszik?
do-move-cursor = Kurzor mozgatása
do-act = Választás, gombnyomás
do-back = Vissza
do-next-control = Következő vezérlő
do-instruct = Utasítás a robotnak
do-rename-delete = Átnevezés, törlés
key-arrows = ← ↑ → ↓
key-enter = Enter, szóköz
key-escape = Esc
key-tab = Tab
key-digits = 1 – 8
key-rename = F2, Delete

## The picker

option-size = Méret
option-bowls = Tálkák
option-columns = Oszlopok
option-rows = Sorok
option-rounds = Körök
option-stones = Kövek
rounds-short = Rövid
rounds-full = Teljes
direction-clockwise = Óra szerint
direction-counterclockwise = Órával szemben
variant-standard = Házi szabály
variant-classic = Klasszikus
classic = klasszikus
with-computer = Gép ellen
two-people = Két ember

## The panel

paused = Szünet
thinking = A gép gondolkodik.
held = A gép rád vár.
review-too-soon = Csak befejezett játszma értékelhető
prompt-marked = A megjelölt kaméleon átáll, ha most nem menekül el.
prompt-target = Válaszd ki, hová lépjen.
prompt-other-half = Válaszd ki a dominó másik felét.
prompt-direction = Válaszd ki, merre tolod.
prompt-slide = Válassz egy korongot.
prompt-remove = Malom! Vedd le az ellenfél egy korongját.
prompt-ready = A Kész gombbal zárd le a programot.
countdown = Új játszma: { $seconds }. Gombra megáll.
tally = Sorozat { $first }–{ $second }{ $draws ->
        [0] { "" }
       *[other] , { $draws } dönt.
    }
no-moves = Még nincs lépés
hint-is = Tipp: { $move }
move-value = Lépés: { $move }, { $value }
best-value = Legjobb: { $move }, { $value }
value-wins-in = { $moves } lépésben nyer
value-loses-in = { $moves } lépésben veszít
value-wins = nyer
value-loses = veszít
value-draws = döntetlen
value-estimate = értéke kb. { $value }
badge-wins = NY
badge-loses = V
turning-point = A fordulópont: { $number }. lépés.

## The robots' pad

ready = Kész
programs-run = Futnak a programok
hand-over = { $side } következik
look-away = A másik játékos most ne nézzen ide!
take-over = { $side } vagyok
pad-forward = Előre
pad-back = Hátra
pad-left = Balra
pad-right = Jobbra
pad-turn-left = Fordul
pad-turn-right = Fordul
pad-fire = Tűz
pad-punch = Ütés
instruction-forward = előre
instruction-back = hátra
instruction-left = balra
instruction-right = jobbra
instruction-turn-left = fordul ←
instruction-turn-right = fordul →
instruction-fire = tűz
instruction-punch = ütés

## Saves

saves-title = Mentett játszmák
saves-folder = A mentések helye: { $folder }
no-saves = Még nincs másik játszma. Minden játszmád magától ide kerül, és fájlt is húzhatsz az ablakra.
recent = automatikus
move-count = { $moves } lépés
paste-game = Beillesztés
copy-game = Másolás
save-title = A játszma mentése
save-note = Írj be egy címet, vagy fogadd el ezt az Enterrel.
rename-title = A mentés átnevezése
rename = Átnevezés
replace-title = Lecseréled a korábbi mentést?
replace-note = Ilyen című mentés már van.
replace = Csere
keep-both = Mindkettő marad
delete-title = Törlöd ezt a mentést?
delete-note = A törlés nem vonható vissza.
delete = Törlés
saved = Elmentve
copied = A játszma a vágólapra került
clipboard-failed = A vágólap nem használható: { $cause }

## Settings

setting-theme = Téma
setting-language = Nyelv
setting-motion = Mozgás
follow-system = Rendszer
theme-light = Világos
theme-dark = Sötét
theme-high-contrast = Kontraszt
language-en = English
language-hu = Magyar
settings-unreadable = A beállítások nem olvashatók, ezért a fájl érintetlen marad, és a változások nem őrződnek meg. { $file }: { $cause }
settings-not-kept = A beállításokat nem sikerült megőrizni: { $reason }

## Help

help-rules = Szabályok
help-keys = Billentyűk

## The desktop

no-display = nincs kijelző, amelyen ablakot lehetne nyitni. Ezek kijelző nélkül is működnek: kavics console, show, export, best, solve, match, perft, playouts és games
missing-library = az ablakhoz a(z) { $library } kell, de nincs telepítve. Debianon és Ubuntun a(z) { $package } csomagban van
window-failed = az ablak nem jeleníthető meg: { $cause }
gpu-failed = a pixels nem tudja megjeleníteni az ablakot ({ $cause }), ezért a softbuffer teszi
no-gpu-feature = ebben a változatban nincs pixels háttér. Így fordítsd: cargo install --features gpu vagy cargo run --release --features gpu
no-window-feature = ebben a változatban nincs ablak. Fordítsd az alapértelmezett funkciókkal, vagy használd a kavics console parancsot
