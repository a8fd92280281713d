## The screen

lab-title = What-if lab
lab-title-of-battle = { $battle }: what if…?
lab-back = Back
lab-menu = Menu
lab-another-battle = Another battle
lab-run = Run { $games } battles each way
lab-cancel = Cancel
lab-progress = { $done } of { $games } each way
lab-export = Export CSV
lab-results-wait = Your results will wait in the what-if lab.

## Choosing a battle

lab-which-battle = Which battle?
lab-introduction = Change one thing, let the computer fight the battle hundreds of times, and see whether it mattered.
lab-position = The position now on the table
lab-position-about = Who would win { $battle } from here?

## The form

lab-what-if = What if…
lab-unplayable = That battle can't be played: { $problem }.
lab-play-on = We play on from the table
# Beside the number of the turn.
lab-nightfall = Night falls after turn
lab-who-plays = Who plays
lab-general-is-slow = A general thinks for several seconds a battle, so start with 20.
lab-games = Battles each way
lab-units = More or fewer units

## The findings

lab-guess = Make a guess, then test it
lab-instructions = Choose a change on the left. Who will it help, and how much? Then press Run.
lab-method = The computer fights the battle many times as it is, and as many times with your change. Dice make every battle different, so one battle proves nothing. Hundreds can show what really matters.
lab-change = { $change }.
lab-change-position = From the position on the table in turn { $turn }
lab-wins = Battles won
lab-percent = { $percent }%
lab-draws = Draws: { $unchanged } unchanged, { $changed } changed.
lab-margin-of-error = The thin lines show the margin of error: 19 times in 20, the true figure lies along them. These are the computer's battles in a game, so they test the rules, not history.
lab-losses = Average losses
lab-losses-note = In { $stands }, for one battle.
lab-lengths = Length of the battles
lab-last-turn-axis = Last turn
lab-battles-axis = Battles
lab-lengths-note = On average { $unchanged } turns unchanged (grey), { $changed } changed (gold).
lab-watch = Watch any of them
lab-battle-won = { $side } win, turn { $turn }
lab-battle-drawn = Draw, turn { $turn }
