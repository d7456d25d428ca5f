## Buttons

new = New
save = Save
load = Load
quit = Quit
back = Back
start = Play
cancel = Cancel
close = Close
pass = Pass
again = Again
swap = Swap
review = Review
last-game = Last game
next-game = Next game
play-on = Play on
resume = Resume
on = On
off = Off

## Commands, for tips and the list of keys

tip = { $name } ({ $keys })
do-new = New game
do-save = Save
do-load = Load
do-quit = Quit
do-undo = Undo
do-redo = Redo
do-copy = Copy the game as text
do-paste = Open a copied game
do-settings = Settings
do-help = Rules and keys
do-full-screen = Full screen
do-step-back = One move back
do-step-on = One move on
do-start = To the start
do-end = To the last move
do-hint = Hint
do-analyse = Value every move
do-review = Review a finished game
do-pause = Pause
do-previous = The game before, and back
do-take-back = Take back an instruction
do-rename = Rename
do-delete = Delete
do-seats = Who plays
do-move-cursor = Move the cursor
do-act = Choose, or press
do-back = Back out
do-next-control = Next control
do-instruct = Instruct a robot
do-rename-delete = Rename, delete a save
key-arrows = ← ↑ → ↓
key-enter = Enter, Space
key-escape = Esc
key-tab = Tab
key-digits = 1 – 8
key-rename = F2, Delete

## The picker

option-size = Size
option-bowls = Bowls
option-columns = Columns
option-rows = Rows
option-rounds = Rounds
option-stones = Stones
rounds-short = Short game
rounds-full = Full game
direction-clockwise = Clockwise
direction-counterclockwise = Anticlockwise
variant-standard = Our rules
variant-classic = Classic rules
classic = classic
with-computer = Computer
two-people = Two people

## The panel

paused = Paused
thinking = The computer is thinking.
held = The computer waits for you.
review-too-soon = Only a finished game can be reviewed
prompt-marked = A marked chameleon changes sides unless it gets away now.
prompt-target = Choose where it goes.
prompt-other-half = Choose the domino's other half.
prompt-direction = Choose which way to push.
prompt-slide = Choose a man to move.
prompt-remove = A mill! Remove an opposing man.
prompt-ready = Press Ready to seal the program.
countdown = Next game in { $seconds }. A key stops it.
tally = Series { $first }–{ $second }{ $draws ->
        [0] { "" }
       *[other] , { $draws } drawn
    }
no-moves = No moves yet
hint-is = Hint: { $move }
move-value = Move { $move } { $value }
best-value = Best: { $move } { $value }
value-wins-in = wins in { $moves }
value-loses-in = loses in { $moves }
value-wins = wins
value-loses = loses
value-draws = draws
value-estimate = is worth about { $value }
badge-wins = W
badge-loses = L
turning-point = The game turned at move { $number }.

## The robots' pad

ready = Ready
programs-run = The programs run
hand-over = { $side } takes the screen
look-away = The other player must look away.
take-over = I am { $side }
pad-forward = Ahead
pad-back = Back
pad-left = Left
pad-right = Right
pad-turn-left = Turn
pad-turn-right = Turn
pad-fire = Fire
pad-punch = Punch
instruction-forward = ahead
instruction-back = back
instruction-left = left
instruction-right = right
instruction-turn-left = turn ←
instruction-turn-right = turn →
instruction-fire = fire
instruction-punch = punch

## Saves

saves-title = Saved games
saves-folder = Saves are kept in { $folder }
no-saves = There are no other games yet. Every game that you play is kept here by itself, and you can drop a file on this window.
recent = autosaved
move-count = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
paste-game = Paste a game
copy-game = Copy as text
save-title = Save the game
save-note = Type a title, or press Enter to take this one.
rename-title = Rename the save
rename = Rename
replace-title = Replace the earlier save?
replace-note = A save with this title exists already.
replace = Replace
keep-both = Keep both
delete-title = Delete this save?
delete-note = It cannot be brought back.
delete = Delete
saved = Saved
copied = The game is on the clipboard
clipboard-failed = The clipboard cannot be used: { $cause }

## Settings

setting-theme = Theme
setting-language = Language
setting-motion = Motion
follow-system = System
theme-light = Light
theme-dark = Dark
theme-high-contrast = Contrast
language-en = English
language-hu = Magyar
settings-unreadable = The settings in { $file } cannot be read, so they are left as they are and no change is kept: { $cause }
settings-not-kept = The settings are not kept: { $reason }

## Help

help-rules = Rules
help-keys = Keys

## The desktop

no-display = there is no display to open a window on. These work without one: kavics console, show, export, best, solve, match, perft, playouts and games
missing-library = the window needs { $library }, which is not installed. On Debian and Ubuntu it is in the package { $package }
window-failed = the window cannot be shown: { $cause }
gpu-failed = pixels cannot present the window ({ $cause }), so softbuffer does
no-gpu-feature = this build has no pixels back end. Build it with: cargo install --features gpu, or cargo run --release --features gpu
no-window-feature = this build has no window. Build it with the default features, or use kavics console
