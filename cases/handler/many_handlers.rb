# There is no small limit on the number of handlers.
# rules: handler.newest-first
# requires: at_exit
seen = []
at_exit { p seen.size, seen == seen.sort.reverse }
300.times { |index| at_exit { seen << index } }
