# Entries are still there in an exit handler.
# rules: weak.map-keeps-live-entries
# requires: ObjectSpace::WeakMap at_exit
$map = ObjectSpace::WeakMap.new
$key = Object.new
$map[1] = $key
at_exit { p $map[1].equal?($key) }
