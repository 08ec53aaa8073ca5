# An exception that join passes to the main thread gives 1.
# rules: exit.failure
# requires: Thread
Thread.new { raise "failure" }.join
puts "never"
