## Refused moves

refusal-unreadable = that is not a move
refusal-not-this-game = this game has no such move
refusal-game-over = the game is over
refusal-off-board = that is off the board
refusal-cannot-pass = only a player with no move may pass
refusal-must-pass = there is no move, so you must pass
refusal-point-taken = that point is taken
refusal-cell-taken = that cell is taken
refusal-not-neighbours = the two ends must be next to each other
refusal-no-room = a domino needs two empty cells side by side
refusal-line-drawn = that line is already drawn
refusal-not-yours = you have no piece there
refusal-blocked = that piece cannot move there
refusal-one-step = a piece steps to a cell next to it
refusal-step-or-jump = step one cell, or jump over one opponent
refusal-wrong-stop = a ship flies straight until something stops it
refusal-not-a-point = the board has no point there
refusal-must-place = place all your men first
refusal-must-slide = all men are placed, so move one
refusal-must-remove = you closed a mill, so remove a man
refusal-no-mill = only a new mill removes a man
refusal-not-opposing = there is no opposing man there
refusal-in-mill = a man in a mill is safe
refusal-not-along-line = a man slides along a line to the next point
refusal-program-full = the program already has five instructions
refusal-program-short = a program needs five instructions
refusal-chance-removes = chance must remove a mark first
refusal-nothing-to-remove = no mark is to be removed now
refusal-not-movers-mark = chance removes only the last mover's marks
refusal-column-full = that column is full
refusal-chance-deals = chance must deal all the pebbles first
refusal-must-push = all pebbles are dealt, so push one
refusal-not-your-bowl = that bowl is not yours
refusal-bowl-empty = that bowl is empty
refusal-paused = the game is paused
refusal-computers-turn = it is the computer's turn
refusal-hand-over = the next player must take over first

## Text records

record-empty = there is no game in the text
record-too-long = it is over 1 MiB, which is too long for a game
record-word = line { $line }, "{ $word }": { $reason }
record-move = line { $line }, move { $number } "{ $word }": { $reason }
record-secret-notice = The round that has not run is secret, and is left out.
did-you-mean = { $reason }; did you mean "{ $name }"?
unknown-game = there is no such game
unknown-option = there is no such option
second-game = a record holds only one game
option-repeated = that option is given twice
option-late = options must stand before the first move
option-inapplicable = { $game } has no option "{ $option }"
option-bad-value = { $option } must be { $values }
option-classic-direction = with rules=classic there is no choice of direction
values-range = { $least } to { $most }
values-even = even, { $least } to { $most }
values-odd = odd, { $least } to { $most }
values-oblong = N or COLUMNSxROWS, { $least } to { $most } a side
values-direction = clockwise or counterclockwise
values-rules = standard or classic
