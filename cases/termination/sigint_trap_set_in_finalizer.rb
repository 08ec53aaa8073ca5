# A finalizer can trap SIGINT again, since the reset happens once.
# rules: termination.sigint-reset
# requires: trap Thread Process ObjectSpace.define_finalizer
finalizer = proc do
  trap("INT") { $trapped = true }
  Process.kill("INT", Process.pid)
  Thread.pass until $trapped
  puts "trapped"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
