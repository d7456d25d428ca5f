## Any game

to-move = { $side } to move
wins = { $count ->
        [many] { $side } win
       *[one] { $side } wins
    }
draw = Draw
ending-limit = The moves are used up.
ending-stall = Too long has passed with no progress.
ending-full = The board is full.
chance = Chance
seat-human = Person
seat-random = Random
seat-beginner = Beginner
seat-easy = Easy
seat-medium = Medium
seat-hard = Hard
seat-master = Master
measure-moves = Moves
measure-rounds = Rounds
measure-domino-cells = Domino cells
measure-territory = Territory
measure-in-hand = In hand
measure-damage = Damage
measure-to-sink = To sink
limit = { $used } used, { $left } left
stall-moves = Draw in { $left ->
        [one] 1 move
       *[other] { $left } moves
    }
stall-rounds = Draw in { $left ->
        [one] 1 round
       *[other] { $left } rounds
    }

## Capture Go

name-go = Capture Go
tagline-go = Surround stones to take them.
first-go = Black
second-go = White
score-go = Prisoners
prompt-go = Place a stone.
ending-go = The last round is played.
lesson-go = Black takes the white stone's last liberty.
twist-go = Unlike Go, only prisoners count: there is no territory, no pass and no ko rule.
notation-go = c3
rules-go =
    Put a stone on any empty point. Stones of one colour that touch along a line form a group.
    A group with no empty point next to it is taken prisoner: your opponent's first, then your own.
    After the last round, whoever has more prisoners wins.

## Enclosure

name-enclosure = Enclosure
tagline-enclosure = Wall in land with dominoes.
first-enclosure = Blue
second-enclosure = Orange
score-enclosure = Cells
prompt-enclosure = Lay a domino.
ending-enclosure = No domino fits.
lesson-enclosure = Blue closes a ring, and the two cells inside are Blue's.
twist-enclosure = The edge of the board is no wall, and walls that touch at a corner do seal.
notation-enclosure = a1-b1
rules-enclosure =
    Lay a domino on two empty cells side by side.
    All that your own dominoes cut off from the edge becomes your territory, opposing dominoes and territory too.
    When no domino fits, whoever holds more cells wins. Dominoes and territory both count.

## Nine Men's Morris

name-morris = Nine Men's Morris
tagline-morris = Line up three, take a man.
first-morris = White
second-morris = Black
score-morris = Men
prompt-morris = Place a man.
ending-morris = The loser has too few men, or no move.
lesson-morris = White closes a mill and removes a black man.
twist-morris = Unlike the usual game, men never fly, a man in a mill is always safe, and a blocked player passes.
classic-morris = Classic rules: three men may fly, a mill may be broken if all men are in mills, and a blocked player loses.
notation-morris = d2, d2-d3, xa7
rules-morris =
    Place your nine men one by one, then slide one along a line each turn.
    Three in a line make a mill: remove an opposing man that is not in a mill.
    A player with fewer than three men loses. After 100 moves with no man placed or removed, it is a draw.

## Dots and Boxes

name-boxes = Dots and Boxes
tagline-boxes = Close a box, move again.
first-boxes = Blue
second-boxes = Orange
score-boxes = Boxes
prompt-boxes = Draw a line.
ending-boxes = Every line is drawn.
lesson-boxes = Orange draws the fourth side, and moves again.
twist-boxes = These are the well-known rules. The size counts dots, not boxes.
notation-boxes = a1-b1
rules-boxes =
    Join two dots that are next to each other.
    Whoever draws the fourth side of a box owns it, and must move again.
    When every line is drawn, whoever has more boxes wins.

## Robot Pigs

name-robots = Robot Pigs
tagline-robots = Plan five steps in secret.
first-robots = Pink
second-robots = Teal
score-robots = Hits
prompt-robots = Give five instructions.
ending-robots = Three hits destroy a robot.
lesson-robots = Pink steps ahead, then left, and fires.
twist-robots = Nobody takes turns here: both programs are secret, and they run at the same time.
notation-robots = forward, back, left, right, turn-left, turn-right, fire, punch, ready
rules-robots =
    Give your robot five instructions. Steps and turns are relative to the way it faces. A step off the board or into the other robot is skipped.
    After each step, the laser hits anything straight ahead, and the fist anything on the eight cells around.
    Three hits destroy a robot. Fifty rounds without a hit are a draw.

## Chameleons

name-chameleons = Chameleons
tagline-chameleons = Jump, but mind the colour.
first-chameleons = Red
second-chameleons = Green
score-chameleons = Chameleons
prompt-chameleons = Choose a chameleon.
ending-chameleons = One colour is gone.
lesson-chameleons = Red leaves a marked chameleon on green, and it turns green.
twist-chameleons = It is like draughts, but a chameleon that stays on the other colour for a round changes sides.
notation-chameleons = b1-b2
rules-chameleons =
    Step to an empty cell next to you, or jump over one opponent to take it. Never diagonally.
    A chameleon on the other colour is marked: bring it home, or to the grey centre, with your next move.
    A player with no chameleon loses. After 100 moves with no jump, it is a draw.

## Black Hole

name-black-hole = Black Hole
tagline-black-hole = Steer ships with no brakes.
first-black-hole = Gold
second-black-hole = Blue
score-black-hole = In the hole
prompt-black-hole = Choose a ship.
ending-black-hole = Half of a fleet is in the hole.
lesson-black-hole = A blue ship in line with the hole flies in.
twist-black-hole = Here you want your ships to fall in, and they have no brakes.
notation-black-hole = a1-d1
rules-black-hole =
    Send a ship left, right, up or down. It flies until the edge or another ship stops it.
    A ship that reaches the hole falls in. Use other ships to stop in line with it.
    Whoever sinks half of their ships wins. After 100 moves with none sunk, it is a draw.

## Tricky Five

name-tricky-five = Tricky Five
tagline-tricky-five = Five in a row, against luck.
first-tricky-five = X
second-tricky-five = O
prompt-tricky-five = Mark a cell.
ending-tricky-five = Five in a row.
lesson-tricky-five = X makes three in a row, and chance takes one of X's marks.
twist-tricky-five = Unlike gomoku, making three in a row costs you one mark, and making four costs two. Chance picks them.
classic-tricky-five = Classic rules: this is freestyle gomoku, and no mark is ever removed.
notation-tricky-five = c3
rules-tricky-five =
    Mark any empty cell.
    Five or more in an unbroken line win: across, upright or diagonal.
    A full board is a draw.

## Drop Four

name-drop-four = Drop Four
tagline-drop-four = Drop marks, line up four.
first-drop-four = X
second-drop-four = O
prompt-drop-four = Choose a column.
ending-drop-four = Four in a row.
lesson-drop-four = X completes a diagonal four.
twist-drop-four = Unlike Connect Four, an upright four does not win.
classic-drop-four = Classic rules: this is Connect Four, so an upright four wins too.
notation-drop-four = d
rules-drop-four =
    Drop a mark into a column. It lands on the lowest empty cell.
    Four in a line, across or diagonal, win.
    A full board is a draw.

## Push

name-push = Push
tagline-push = Shove pebbles off the edge.
first-push = White
second-push = Black
score-push = Pebbles
prompt-push = Choose a pebble.
ending-push = One colour is gone.
lesson-push = White pushes the row, and a black pebble falls off.
twist-push = Unlike Abalone, one pebble can push a row of any length, and chance deals the pebbles.
notation-push = c3-up, c3-down, c3-left, c3-right
rules-push =
    Push one of your pebbles one cell, with the whole row ahead of it.
    A pebble that goes over the edge is gone, your own too.
    When the moves run out or one colour is gone, whoever has more pebbles wins.

## Hunt

name-hunt = Hunt
tagline-hunt = Four hunters, one fugitive.
first-hunt = Hunters
second-hunt = Fugitive
prompt-hunt = Choose a piece.
ending-hunt = The fugitive cannot move.
lesson-hunt = The fugitive has nowhere left to go.
twist-hunt = Unlike Fox and Hounds, the hunters may step back, but their moves are counted.
notation-hunt = a1-a2
rules-hunt =
    Step one piece to an empty cell next to it. Never diagonally, and nothing is taken.
    The hunters win if the fugitive cannot move.
    The fugitive wins if it is still free when the hunters' moves run out.

## Awari

name-awari = Awari
tagline-awari = Sow stones, fill your store.
first-awari = South
second-awari = North
score-awari = Store
prompt-awari = Choose a bowl.
ending-awari = A row is empty.
lesson-awari = South sows the three stones of the middle bowl.
twist-awari = Unlike Kalah, both stores are sown, an extra move never earns another, and stones left in the bowls do not count.
classic-awari = Classic rules (Kalah): skip the opposing store, earn any number of extra moves, capture only from a bowl with stones, and keep your row at the end.
notation-awari = b1
rules-awari =
    Empty one of your bowls, and sow its stones one by one the way the arrows point.
    If the last lands in your store, move again. If it lands in an empty bowl of yours, store it with the stones of the facing bowl.
    When either row is empty, the fuller store wins.

## Tic-tac-toe

name-tic-tac-toe = Tic-tac-toe
tagline-tic-tac-toe = Three in a row.
first-tic-tac-toe = X
second-tic-tac-toe = O
prompt-tic-tac-toe = Mark a cell.
ending-tic-tac-toe = Three in a row.
lesson-tic-tac-toe = X completes the bottom row.
twist-tic-tac-toe = These are the well-known rules.
notation-tic-tac-toe = b2
rules-tic-tac-toe =
    Mark any empty cell.
    Three in a line win: across, upright or diagonal.
    A full board is a draw.
