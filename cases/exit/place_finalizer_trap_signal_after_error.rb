# A SignalException in a signal's trap that interrupts a finalizer at exit, after main fails.
# rules: exit.signal exit.late-steps termination.sigint-reset exit.failure
# requires: trap Process.kill Thread ObjectSpace.define_finalizer SignalException
# generator: cases/exit/_generators/places.py
trap("USR1") do
  begin
    raise SignalException, "HUP"
  ensure
    puts "ensure"
  end
  puts "goes on"
  $trapped = true
end
finalizer = proc do
  Process.kill("USR1", Process.pid)
  Thread.pass until $trapped
  puts "interrupted finalizer goes on"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
raise TypeError
