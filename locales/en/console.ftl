console-welcome = Type a move ({ $moves }), or "help".
console-welcome-robots = Type five hidden instructions, then "ready"; or "moves", or "help".
console-help =
    Type a move, or one of these:
      moves         list the legal moves
      hint          suggest a move
      undo, redo    go back to your last decision, or forward again
      board         show the board again
      record        show the game so far as a text record
      save [NAME]   save under a title, or to a file that ends in .kavics or .txt
      save! [NAME]  the same, in place of what has that name
      load [NAME]   open a title, a number or a file; with no name, list the saves
      new [GAME]    start again, or start another game: new go size=5
      first SEAT    let human, random or a level play a side: second easy
      rules         explain the game
      help          show this list
      quit          leave
console-secret = { $side } ({ $given } of 5, hidden)
console-program-full = { $side } (5 of 5, now type "ready")
console-thinking = Thinking…
console-hand-over = Hand over to { $side }: five instructions, then "ready".
console-held = The computer waits. Press Enter to let it play on.
console-moved = { $side }: { $moves }
console-limit = { $name }: { $count }
console-refused = Not played: { $reason }
console-refused-word = Not played, "{ $word }": { $reason }
console-notation = { $reason } (moves look like { $moves }; try "moves" or "help")
console-examples = Moves look like this: { $moves }
console-no-argument = "{ $name }" takes nothing after it.
console-no-moves = There are no moves: the game is over.
console-hint = Hint: { $move }
console-no-hint = No hint: { $reason }
console-cannot-undo = There is nothing to undo.
console-cannot-redo = There is nothing to redo.
console-not-started = Not started: { $reason }
console-seats = A seat is one of: { $seats }
console-seated = { $side } is now played by: { $seat }
console-saved = Saved as "{ $name }".
console-exists = Not saved: "{ $name }" already exists. Use "save!" to replace it.
console-no-such-save = no save or file has that name; "load" lists the saves
console-no-saves = There are no saves.
console-load = Type "load" and a number or a title.
console-named-save = "{ $title }": { $game }, move { $moves }, { $status }
console-recent-save = Recent: { $game }, move { $moves }, { $status }
console-bad-save = { $name }: { $reason }
console-legend-enclosure = Capitals are dominoes, and shaded cells are territory.
console-legend-boxes = Blue's lines are single, and Orange's are double.
console-legend-chameleons = Red ground is ░░░ and green ground is ···. A chameleon in brackets is about to change sides.
console-legend-black-hole = (@) is the hole.
console-legend-robots = An arrow shows which way a robot faces. What you type stays hidden.
