## Maps

art-map-commander = Commander
# The key's entry for hollow markers.
art-map-arrives-later = Hollow: arrives later
art-map-reconstruction = This map is a reconstruction
art-map-size = { $width } × { $depth } inches
