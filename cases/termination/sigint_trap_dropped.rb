# A trap for SIGINT no longer runs during the finalizers.
# rules: termination.sigint-reset
# requires: trap Process ObjectSpace.define_finalizer sleep
$stdout.sync = true
trap("INT") { puts "never" }
finalizer = proc do
  puts "finalizer"
  Process.kill("INT", Process.pid)
  sleep
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
