# Traps of other signals still run during the finalizers.
# rules: termination.sigint-reset
# requires: trap Thread Process ObjectSpace.define_finalizer
trap("USR1") { $trapped = true }
finalizer = proc do
  Process.kill("USR1", Process.pid)
  Thread.pass until $trapped
  puts "trapped"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
