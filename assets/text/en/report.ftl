## The debrief as a web page, which also uses debrief.ftl. These are plain text, never HTML.
## $stands is "stands", or the scenario's own word for them.

report-chart-title = { $stands } left after each turn
report-strength-note = Each army's { $stands } on the table or still to arrive.
report-losses-note = A bar shows the { $stands } that are left.
report-luck-heading = Luck
report-map-heading = Where the armies went
report-comparison-heading = Your battle and the real one
report-fates-heading = The commanders
report-fates-commander = Commander
report-fates-side = Side
report-fates-yours = In your battle
report-fates-real = In the real one
report-sources = Sources: { $sources }.
report-credit = A historical simulation, played in Sandtable.
