# SIGINT during a finalizer at exit kills the process at once.
# rules: termination.sigint-reset
# requires: ObjectSpace.define_finalizer sleep
# signal: INT after ready
$stdout.sync = true
finalizer = proc do
  puts "ready"
  sleep
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
