# at_exit does not take the block of the method that calls it.
# rules: handler.at-exit
# requires: at_exit
def register
  at_exit
rescue ArgumentError
  puts "refused"
end
register { puts "borrowed" }
