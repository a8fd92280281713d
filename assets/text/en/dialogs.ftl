## The battle's menu, and the pages that it opens

dialog-menu = Menu
dialog-rules = Rules
dialog-controls = Controls
dialog-settings = Settings
dialog-players = Players
dialog-menu-players = Players: take over or hand back
dialog-menu-briefing = Briefing
dialog-menu-saves = Save or open
dialog-menu-replay = Replay
dialog-menu-stop = Stop here
dialog-menu-restart = Restart for the next class
dialog-menu-main = Main menu
dialog-menu-autosave = This battle is saved after every order.
dialog-players-locked = Real dice and the timer are changed in the side panel's Umpire tab.
dialog-players-no-umpire = Without an umpire, real dice can be switched on only when a battle is set up.

## Questions before what can't be undone: the title, the text, and the button that means yes

question-stop = Stop the battle here?
question-stop-text = The battle stops where it is, and you see who was winning. You can carry on later.
question-stop-yes = Stop the battle
question-restart = Start again?
question-restart-text = A new battle begins, with the same players. This one is left where it is.
question-restart-yes = Start again
question-reveal = Tell everyone?
question-reveal-text = Everyone who can see this screen will learn something that has been kept from them.
question-reveal-yes = Tell everyone
question-decide = End the battle?
question-decide-text = That change decides the battle.
question-decide-yes = End the battle
question-rewind = Rewind?
question-rewind-before-act = The battle goes back from turn { $from } to before that act, in turn { $to }, and the dice after that are fresh. You can take the rewind back.
question-rewind-before-roll = The battle goes back from turn { $from } to before the last roll, in turn { $to }, and the dice after that are fresh. You can take the rewind back.
question-rewind-before-order = The battle goes back from turn { $from } to before its order, in turn { $to }, and the dice after that are fresh. You can take the rewind back.
question-rewind-start-of-turn = The battle goes back from turn { $from } to the start of turn { $to }, and the dice after that are fresh. You can take the rewind back.
question-rewind-yes = Rewind
question-take-back = Take back the rewind?
question-take-back-text = The battle returns to where it was before the last rewind. Anything played since is lost.
question-take-back-yes = Take it back
