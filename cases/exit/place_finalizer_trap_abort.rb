# abort in a signal's trap that interrupts a finalizer at exit.
# rules: exit.abort exit.late-steps termination.sigint-reset
# requires: trap Process.kill Thread ObjectSpace.define_finalizer abort
# stderr: ^stopped$
# generator: cases/exit/_generators/places.py
trap("USR1") do
  begin
    abort "stopped"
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
puts "last line"
