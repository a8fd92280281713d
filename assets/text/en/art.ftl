## Maps

art-map-commander = Commander
# The key's entry for hollow markers. $meaning is art-map-arrives-later, or the debrief's own.
art-map-hollow = Hollow: { $meaning }
art-map-arrives-later = arrives later
art-map-reconstruction = This map is a reconstruction
art-map-size = { $width } × { $depth } inches
