# exit! keeps the child out of inherited handlers and finalizers.
# rules: fork.exit-handlers
# requires: fork Process.wait at_exit exit! ObjectSpace.define_finalizer
$stdout.sync = true
at_exit { puts "handler" }
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
Process.wait(fork { exit!(0) })
puts "parent ends"
