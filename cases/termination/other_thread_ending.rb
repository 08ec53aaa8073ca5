# The end of another thread starts nothing.
# rules: termination.start
# requires: at_exit Thread
at_exit { puts "handler" }
Thread.new { puts "thread" }.join
puts "last line"
