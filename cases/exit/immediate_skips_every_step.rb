# exit! runs no EXIT trap, handler, dying thread or finalizer.
# rules: exit.immediate
# requires: at_exit exit! trap Thread ObjectSpace.define_finalizer sleep
$stdout.sync = true
trap("EXIT") { puts "never" }
at_exit { puts "never" }
thread = Thread.new do
  sleep
ensure
  puts "never"
end
Thread.pass until thread.stop?
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "never" })
puts "before"
exit! 3
