# Output that is still buffered at exit! may be lost.
# rules: exit.immediate-output
# requires: exit!
puts "flushed"
$stdout.flush
puts "buffered"
exit! 3
