# exit in a trap during the wait does not change the status.
# rules: termination.dying-threads-have-no-say termination.trap-while-waiting
# requires: exit trap Thread Process ObjectSpace.define_finalizer sleep
trap("USR1") { $trapped = true; exit 5 }
ObjectSpace.define_finalizer($kept = Object.new, proc { p $trapped })
thread = Thread.new do
  sleep
ensure
  Process.kill("USR1", Process.pid)
  Thread.pass until $trapped
end
Thread.pass until thread.stop?
exit 3
